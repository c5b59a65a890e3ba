apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: convolution-2d-bf16-tileops
  title: Convolution, 2D, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. TileOPs is autotuned. The benchmark does not turn on cuDNN's own search.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: convolution
  axes:
    batch:
      role: variable
      type: integer
    channels:
      role: variable
      type: integer
    height:
      role: variable
      type: integer
    width:
      role: variable
      type: integer
    filters:
      role: variable
      type: integer
    kernel:
      role: variable
      type: integer
    stride:
      role: variable
      type: integer
    padding:
      role: variable
      type: integer
    dilation:
      role: variable
      type: integer
    groups:
      role: variable
      type: integer
    group_channels:
      role: derived
      type: integer
      expression: channels // groups
    out_height:
      role: derived
      type: integer
      expression: (height + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1
    out_width:
      role: derived
      type: integer
      expression: (width + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, height, width]
      dtype: bf16
  - name: weight
    tensor:
      shape: [filters, group_channels, kernel, kernel]
      dtype: bf16
  outputs:
  - name: output
    tensor:
      shape: [batch, filters, out_height, out_width]
      dtype: bf16
  semantics:
    expression: conv2d, channels first
    mutation: none
    determinism: unspecified
