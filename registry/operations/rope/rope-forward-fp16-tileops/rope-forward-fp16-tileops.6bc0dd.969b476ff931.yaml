apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: rope-forward-fp16-tileops
  title: RoPE, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: rope
  axes:
    batch:
      role: variable
      type: integer
    seq_len:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    head_dim:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  semantics:
    expression: rotate the two halves of each head by its position
    mutation: none
    determinism: unspecified
