apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-infinity-norm-over-each-row-of-all-batches-fp16-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:0f76e1ea9d400b0d2f7a25e1090e88f7b40192a425d80ac88a82d032cb94cb03
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
