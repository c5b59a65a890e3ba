apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-sum-bf16-tileops
  description: long-seq-reduce
spec:
  operationSpecDigest: sha256:ef55d2c9d1e148f93fd2d7d6f4ed69328f029a6b9983966fc3e62540e1cfb1b8
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
