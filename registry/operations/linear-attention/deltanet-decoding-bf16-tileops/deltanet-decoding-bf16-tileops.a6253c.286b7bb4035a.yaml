apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: deltanet-decoding-bf16-tileops
  title: DeltaNet, decoding, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: linear-attention
  axes:
    batch:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    key_dim:
      role: variable
      type: integer
    value_dim:
      role: variable
      type: integer
  inputs:
  - name: q
    tensor:
      shape: [batch, heads, key_dim]
      dtype: bf16
  - name: k
    tensor:
      shape: [batch, heads, key_dim]
      dtype: bf16
  - name: v
    tensor:
      shape: [batch, heads, value_dim]
      dtype: bf16
  - name: state
    tensor:
      shape: [batch, heads, key_dim, value_dim]
      dtype: bf16
  - name: beta
    tensor:
      shape: [batch, heads]
      dtype: bf16
  outputs:
  - name: out
    tensor:
      shape: [batch, heads, value_dim]
      dtype: bf16
  - name: new_state
    tensor:
      shape: [batch, heads, key_dim, value_dim]
      dtype: bf16
  semantics:
    expression: one step of the delta rule
    mutation: none
    determinism: unspecified
