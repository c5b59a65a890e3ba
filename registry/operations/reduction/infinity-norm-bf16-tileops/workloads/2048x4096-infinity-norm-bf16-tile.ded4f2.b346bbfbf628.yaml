apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-infinity-norm-bf16-tileops
  description: hidden-state-inf
spec:
  operationSpecDigest: sha256:edfc96617b8fdef6a7440930764ac35cbe140b538a7be20d6288b23ae12fafe2
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
