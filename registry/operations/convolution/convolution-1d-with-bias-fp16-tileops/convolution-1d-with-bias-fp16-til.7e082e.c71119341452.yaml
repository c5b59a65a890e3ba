apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: convolution-1d-with-bias-fp16-tileops
  title: Convolution, 1D, with bias, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. TileOPs is autotuned. The benchmark does not turn on cuDNN's own search. TileOPs may keep its repacked weights between calls.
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
    length:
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
    out_length:
      role: derived
      type: integer
      expression: (length + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, length]
      dtype: fp16
  - name: weight
    tensor:
      shape: [filters, group_channels, kernel]
      dtype: fp16
  - name: bias
    tensor:
      shape: [filters]
      dtype: fp16
  outputs:
  - name: output
    tensor:
      shape: [batch, filters, out_length]
      dtype: fp16
  semantics:
    expression: conv1d, channels first
    mutation: none
    determinism: unspecified
