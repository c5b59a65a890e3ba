apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mamba-2-scan-fp16-tileops
  title: Mamba-2 scan, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. mamba-ssm writes y in 16 bits, and the others in fp32.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: state-space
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
    groups:
      role: variable
      type: integer
    state_dim:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  - name: dt
    tensor:
      shape: [batch, seq_len, heads]
      dtype: fp32
  - name: a
    tensor:
      shape: [heads]
      dtype: fp32
  - name: b
    tensor:
      shape: [batch, seq_len, groups, state_dim]
      dtype: fp16
  - name: c
    tensor:
      shape: [batch, seq_len, groups, state_dim]
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  semantics:
    expression: Mamba-2's chunked scan, with softplus of dt, in chunks of 256
    mutation: none
    determinism: unspecified
