apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: prefill-attention-mha-fp16-tileops
  title: Prefill attention, MHA, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: attention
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
  - name: q
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  - name: k
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  - name: v
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  outputs:
  - name: out
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  semantics:
    expression: softmax(q @ k.T / sqrt(head_dim)) @ v, causal, for every token of each prompt
    mutation: none
    determinism: unspecified
