apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: gated-deltanet-backward-bf16-tileops
  title: Gated DeltaNet, backward, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. FLA gets the same values with tokens before heads, transposed outside the timing.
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
    seq_len:
      role: variable
      type: integer
    key_dim:
      role: variable
      type: integer
    value_dim:
      role: variable
      type: integer
    chunk:
      role: variable
      type: integer
  inputs:
  - name: q
    tensor:
      shape: [batch, heads, seq_len, key_dim]
      dtype: bf16
  - name: k
    tensor:
      shape: [batch, heads, seq_len, key_dim]
      dtype: bf16
  - name: v
    tensor:
      shape: [batch, heads, seq_len, value_dim]
      dtype: bf16
  - name: g
    tensor:
      shape: [batch, heads, seq_len]
      dtype: bf16
  - name: beta
    tensor:
      shape: [batch, heads, seq_len]
      dtype: bf16
  - name: do
    tensor:
      shape: [batch, heads, seq_len, value_dim]
      dtype: bf16
  outputs:
  - name: dq
    tensor:
      shape: [batch, heads, seq_len, key_dim]
      dtype: bf16
  - name: dk
    tensor:
      shape: [batch, heads, seq_len, key_dim]
      dtype: bf16
  - name: dv
    tensor:
      shape: [batch, heads, seq_len, value_dim]
      dtype: bf16
  - name: dg
    tensor:
      shape: [batch, heads, seq_len]
      dtype: bf16
  - name: dbeta
    tensor:
      shape: [batch, heads, seq_len]
      dtype: bf16
  semantics:
    expression: the gradients of the gated delta rule, in chunks
    mutation: none
    determinism: unspecified
