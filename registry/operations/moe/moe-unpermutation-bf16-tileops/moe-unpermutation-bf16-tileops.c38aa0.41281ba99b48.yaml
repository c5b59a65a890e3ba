apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: moe-unpermutation-bf16-tileops
  title: MoE unpermutation, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: moe
  axes:
    top_k:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
    tokens:
      role: variable
      type: integer
  inputs:
  - name: permuted
    tensor:
      shape: [tokens, top_k, hidden]
      dtype: bf16
  - name: rows
    tensor:
      shape: [tokens, top_k]
      dtype: int32
  - name: weights
    tensor:
      shape: [tokens, top_k]
      dtype: fp32
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  semantics:
    expression: gather each token's top_k rows, and sum them by weight
    mutation: none
    determinism: unspecified
