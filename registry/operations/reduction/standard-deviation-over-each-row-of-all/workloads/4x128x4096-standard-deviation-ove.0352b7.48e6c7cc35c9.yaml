apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-standard-deviation-over-each-row-of-all-batches-fp16-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:5c7d1816d79bde931c82009c0bd12ba1646d621b7793c40c1bfba672aed96eb0
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
