apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: gated-deltanet-fp16-tileops
  title: Gated DeltaNet, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: linear-attention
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
      shape: [batch, seq_len, heads, key_dim]
      dtype: fp16
  - name: k
    tensor:
      shape: [batch, seq_len, heads, key_dim]
      dtype: fp16
  - name: v
    tensor:
      shape: [batch, seq_len, heads, value_dim]
      dtype: fp16
  - name: g
    tensor:
      shape: [batch, seq_len, heads]
      dtype: fp16
  - name: beta
    tensor:
      shape: [batch, seq_len, heads]
      dtype: fp16
  outputs:
  - name: out
    tensor:
      shape: [batch, seq_len, heads, value_dim]
      dtype: fp16
  semantics:
    expression: the gated delta rule, in chunks
    mutation: none
    determinism: unspecified
