apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mamba-2-chunk-states-with-seq-idx-fp16-tileops
  title: Mamba-2 chunk states, with seq_idx, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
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
    chunk:
      role: variable
      type: integer
    chunks:
      role: derived
      type: integer
      expression: seq_len // chunk
  inputs:
  - name: x
    tensor:
      shape: [batch, seq_len, heads, head_dim]
      dtype: fp16
  - name: bmat
    tensor:
      shape: [batch, seq_len, groups, state_dim]
      dtype: fp16
  - name: dt
    tensor:
      shape: [batch, heads, chunks, chunk]
      dtype: fp16
  - name: da_cumsum
    tensor:
      shape: [batch, heads, chunks, chunk]
      dtype: fp32
  - name: seq_idx
    tensor:
      shape: [batch, seq_len]
      dtype: int32
  outputs:
  - name: states
    tensor:
      shape: [batch, chunks, heads, head_dim, state_dim]
      dtype: fp32
  semantics:
    expression: the state that each chunk's tokens add
    mutation: none
    determinism: unspecified
