apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: sum-keepdim-true-bf16-tileops
  title: Sum, keepdim=True, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: reduction
  axes:
    rows:
      role: variable
      type: integer
    columns:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [rows, columns]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows]
      dtype: bf16
  semantics:
    expression: sum over each row; keepdim=True
    mutation: none
    determinism: unspecified
