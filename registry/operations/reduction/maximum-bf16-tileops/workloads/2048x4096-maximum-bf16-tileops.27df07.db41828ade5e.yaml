apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-maximum-bf16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:ca06d5cb554ba44f8835ea14c53682d36fcd99d5340f5eab3d199434f3040bcd
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
