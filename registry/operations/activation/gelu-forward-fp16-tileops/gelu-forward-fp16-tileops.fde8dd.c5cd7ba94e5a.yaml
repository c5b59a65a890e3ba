apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: gelu-forward-fp16-tileops
  title: GELU, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: activation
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
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, columns]
      dtype: fp16
  semantics:
    expression: gelu
    mutation: none
    determinism: unspecified
