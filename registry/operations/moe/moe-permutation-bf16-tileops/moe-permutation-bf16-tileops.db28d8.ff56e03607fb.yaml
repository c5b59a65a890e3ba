apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: moe-permutation-bf16-tileops
  title: MoE permutation, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: moe
  axes:
    tokens:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
    top_k:
      role: variable
      type: integer
    experts:
      role: variable
      type: integer
  inputs:
  - name: hidden_states
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: topk_ids
    tensor:
      shape: [tokens, top_k]
      dtype: int32
  outputs:
  - name: permuted
    tensor:
      shape: [tokens, top_k, hidden]
      dtype: bf16
  semantics:
    expression: copy each token once for each of its experts, in the order of the experts
    mutation: none
    determinism: unspecified
