apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: geglu-tanh-approximation-bf16-tileops
  title: GeGLU, tanh approximation, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: activation
  axes:
    tokens:
      role: variable
      type: integer
    width:
      role: variable
      type: integer
    intermediate:
      role: derived
      type: integer
      expression: width // 2
  inputs:
  - name: x
    tensor:
      shape: [tokens, width]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, intermediate]
      dtype: bf16
  semantics:
    expression: gelu_tanh(x[:, :intermediate]) * x[:, intermediate:]
    mutation: none
    determinism: unspecified
