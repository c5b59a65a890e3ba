apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: max-pooling-1d-bf16-tileops
  title: Max pooling, 1D, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: pooling
  axes:
    batch:
      role: variable
      type: integer
    channels:
      role: variable
      type: integer
    length:
      role: variable
      type: integer
    kernel_l:
      role: variable
      type: integer
    stride_l:
      role: variable
      type: integer
    padding_l:
      role: variable
      type: integer
    dilation:
      role: variable
      type: integer
    ceil:
      role: variable
      type: integer
    out_length:
      role: derived
      type: integer
      expression: (length + 2 * padding_l - dilation * (kernel_l - 1) - 1 + ceil * (stride_l - 1)) // stride_l + 1
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, length]
      dtype: bf16
  outputs:
  - name: output
    tensor:
      shape: [batch, channels, out_length]
      dtype: bf16
  semantics:
    expression: max_pool1d, channels first
    mutation: none
    determinism: unspecified
