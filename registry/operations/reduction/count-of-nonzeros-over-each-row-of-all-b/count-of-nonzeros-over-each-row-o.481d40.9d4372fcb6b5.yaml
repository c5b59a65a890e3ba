apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: count-of-nonzeros-over-each-row-of-all-batches-fp16-tileops
  title: Count of nonzeros, over each row of all batches, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: reduction
  axes:
    batch:
      role: variable
      type: integer
    rows:
      role: variable
      type: integer
    columns:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [batch, rows, columns]
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows]
      dtype: int64
  semantics:
    expression: count of nonzeros over each row of all batches
    mutation: none
    determinism: unspecified
