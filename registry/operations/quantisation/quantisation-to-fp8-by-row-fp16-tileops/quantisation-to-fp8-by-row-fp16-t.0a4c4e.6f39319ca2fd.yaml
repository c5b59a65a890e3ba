apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: quantisation-to-fp8-by-row-fp16-tileops
  title: Quantisation to fp8, by row, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: quantisation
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
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, columns]
      dtype: fp8_e4m3
  - name: scale
    tensor:
      shape: [rows]
      dtype: fp32
  semantics:
    expression: scale = max(abs(x)) / 448 for each row; y = x / scale
    mutation: none
    determinism: unspecified
