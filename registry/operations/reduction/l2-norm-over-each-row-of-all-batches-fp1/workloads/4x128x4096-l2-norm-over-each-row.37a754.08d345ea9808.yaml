apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-l2-norm-over-each-row-of-all-batches-fp16-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:45d2e6a0e5aedb8a2d1a4ff14b3de72228feaff53bb8099fb3cef86e16c46c56
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
