apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-minimum-over-each-row-of-all-batches-fp16-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:86a8bd82421d528bd296708093a43cbdc1160bfda889b8530d988e85d475f5a1
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
