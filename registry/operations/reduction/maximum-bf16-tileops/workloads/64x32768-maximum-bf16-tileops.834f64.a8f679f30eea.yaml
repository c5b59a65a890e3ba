apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-maximum-bf16-tileops
  description: long-seq-reduce
spec:
  operationSpecDigest: sha256:ca06d5cb554ba44f8835ea14c53682d36fcd99d5340f5eab3d199434f3040bcd
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
