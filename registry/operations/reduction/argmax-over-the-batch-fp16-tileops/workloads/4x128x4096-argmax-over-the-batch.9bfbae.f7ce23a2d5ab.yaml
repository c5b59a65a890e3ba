apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-argmax-over-the-batch-fp16-tileops
  description: 3d-non-last-axis-argmax
spec:
  operationSpecDigest: sha256:c1f1362ee65437d8995372dbcf13df00627e3899412b6a6aba6cae5fc8f5de4c
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
