apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mla-decoding-fp16-tileops
  title: MLA decoding, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch. The latent vectors here have 128 elements, and DeepSeek's have 512.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: attention
  axes:
    batch:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    head_dim:
      role: variable
      type: integer
    rope_dim:
      role: variable
      type: integer
    seq_len:
      role: variable
      type: integer
  inputs:
  - name: q
    tensor:
      shape: [batch, heads, head_dim]
      dtype: fp16
  - name: q_pe
    tensor:
      shape: [batch, heads, rope_dim]
      dtype: fp16
  - name: kv
    tensor:
      shape: [batch, seq_len, 1, head_dim]
      dtype: fp16
  - name: k_pe
    tensor:
      shape: [batch, seq_len, 1, rope_dim]
      dtype: fp16
  outputs:
  - name: out
    tensor:
      shape: [batch, heads, head_dim]
      dtype: fp16
  semantics:
    expression: softmax((q @ kv.T + q_pe @ k_pe.T) / sqrt(head_dim + rope_dim)) @ kv
    mutation: none
    determinism: unspecified
