apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-sum-bf16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:ef55d2c9d1e148f93fd2d7d6f4ed69328f029a6b9983966fc3e62540e1cfb1b8
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
