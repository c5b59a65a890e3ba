apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mamba-2-state-passing-with-initial-states-fp32-tileops
  title: Mamba-2 state passing, with initial_states, fp32 (TileOPs)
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
    chunks:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    state_dim:
      role: variable
      type: integer
  inputs:
  - name: states
    tensor:
      shape: [batch, chunks, heads, state_dim]
      dtype: fp32
  - name: da_chunk_cumsum
    tensor:
      shape: [batch, heads, chunks]
      dtype: fp32
  - name: initial_states
    tensor:
      shape: [batch, heads, state_dim]
      dtype: fp32
  outputs:
  - name: out
    tensor:
      shape: [batch, chunks, heads, state_dim]
      dtype: fp32
  - name: final_states
    tensor:
      shape: [batch, heads, state_dim]
      dtype: fp32
  semantics:
    expression: the recurrence over the chunks' states
    mutation: none
    determinism: unspecified
