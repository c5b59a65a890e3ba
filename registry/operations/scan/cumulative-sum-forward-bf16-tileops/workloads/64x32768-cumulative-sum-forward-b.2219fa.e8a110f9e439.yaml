apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-cumulative-sum-forward-bf16-tileops
  description: long-seq-scan
spec:
  operationSpecDigest: sha256:7110f0fd4510fb246f7d6868c61d96294d2d1e75e5bd3464b5ca1740fcfcbbe8
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
