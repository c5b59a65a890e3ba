apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x4096-maximum-over-each-row-of-all-batches-fp16-tileops
  description: 3d-multidim-reduce
spec:
  operationSpecDigest: sha256:c4215eee1a5bd9915ef3ae9f98452ee01df33bda86b711ea3bc42623f7cc4463
  axes:
    batch: 4
    rows: 128
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
