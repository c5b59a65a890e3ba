apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: fused-moe-forward-routed-bf16-tileops
  title: Fused MoE, after routing, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. The benchmark does not tune vLLM's kernel for these shapes.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: moe
  axes:
    experts:
      role: variable
      type: integer
    top_k:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
    tokens:
      role: variable
      type: integer
    intermediate:
      role: variable
      type: integer
    gate_and_up:
      role: derived
      type: integer
      expression: 2 * intermediate
  inputs:
  - name: x
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: ids
    tensor:
      shape: [tokens, top_k]
      dtype: int32
  - name: weights
    tensor:
      shape: [tokens, top_k]
      dtype: fp32
  - name: w_gate_up
    tensor:
      shape: [experts, gate_and_up, hidden]
      dtype: bf16
  - name: w_down
    tensor:
      shape: [experts, hidden, intermediate]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  semantics:
    expression: sum the weighted outputs of each token's top_k SwiGLU experts
    mutation: none
    determinism: unspecified
