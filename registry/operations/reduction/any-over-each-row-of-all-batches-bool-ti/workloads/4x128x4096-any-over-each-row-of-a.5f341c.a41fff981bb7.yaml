apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-any-over-each-row-of-all-batches-bool-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:4a9d5d717db1e879fd092dde1f25c1cb7a1241b8f43a88bbdcadd4183dd66775
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
