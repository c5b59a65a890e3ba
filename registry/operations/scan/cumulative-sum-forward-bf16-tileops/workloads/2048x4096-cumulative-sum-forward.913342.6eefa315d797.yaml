apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-cumulative-sum-forward-bf16-tileops
  description: hidden-state-scan
spec:
  operationSpecDigest: sha256:7110f0fd4510fb246f7d6868c61d96294d2d1e75e5bd3464b5ca1740fcfcbbe8
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
