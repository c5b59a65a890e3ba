apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: multiplication-forward-bf16-tileops
  title: Multiplication, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: elementwise
  axes:
    rows:
      role: variable
      type: integer
    columns:
      role: variable
      type: integer
  inputs:
  - name: input
    tensor:
      shape: [rows, columns]
      dtype: bf16
  - name: other
    tensor:
      shape: [rows, columns]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, columns]
      dtype: bf16
  semantics:
    expression: mul
    mutation: none
    determinism: unspecified
