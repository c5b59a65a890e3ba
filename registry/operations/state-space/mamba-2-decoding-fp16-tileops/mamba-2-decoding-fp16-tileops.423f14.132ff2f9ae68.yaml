apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mamba-2-decoding-fp16-tileops
  title: Mamba-2 decoding, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: state-space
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
    state_dim:
      role: variable
      type: integer
    groups:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [batch, heads, head_dim]
      dtype: fp16
  - name: a
    tensor:
      shape: [heads, head_dim, state_dim]
      dtype: fp32
  - name: dt
    tensor:
      shape: [batch, heads, head_dim]
      dtype: fp32
  - name: b_in
    tensor:
      shape: [batch, groups, state_dim]
      dtype: fp16
  - name: c_in
    tensor:
      shape: [batch, groups, state_dim]
      dtype: fp16
  - name: state
    tensor:
      shape: [batch, heads, head_dim, state_dim]
      dtype: fp32
  outputs:
  - name: 'y'
    tensor:
      shape: [batch, heads, head_dim]
      dtype: fp32
  - name: new_state
    tensor:
      shape: [batch, heads, head_dim, state_dim]
      dtype: fp32
  semantics:
    expression: one step of Mamba-2's recurrence
    mutation: none
    determinism: unspecified
