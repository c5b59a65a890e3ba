apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-all-over-each-row-of-all-batches-bool-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:acc34699f1f71761a155478e11c44561a0d30041260d9cf171f2e58069b8da0e
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
