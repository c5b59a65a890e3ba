apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: rope-forward-positions-fp16-tileops
  title: RoPE, at given positions, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. vLLM writes over its input, and the others to a new tensor.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: rope
  axes:
    tokens:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    head_dim:
      role: variable
      type: integer
    context:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [tokens, heads, head_dim]
      dtype: fp16
  - name: positions
    tensor:
      shape: [tokens]
      dtype: int32
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, heads, head_dim]
      dtype: fp16
  semantics:
    expression: rotate the two halves of each head by its position, which is an input
    mutation: none
    determinism: unspecified
