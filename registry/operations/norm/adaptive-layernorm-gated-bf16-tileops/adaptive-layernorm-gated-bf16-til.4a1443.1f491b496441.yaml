apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: adaptive-layernorm-gated-bf16-tileops
  title: Adaptive LayerNorm, gated, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: norm
  axes:
    tokens:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: scale
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: shift
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: gate
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  semantics:
    expression: gate * (layer_norm(x) * scale + shift)
    mutation: none
    determinism: unspecified
