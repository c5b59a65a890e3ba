apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: max-pooling-3d-fp16-tileops
  title: Max pooling, 3D, fp16 (TileOPs)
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
    depth:
      role: variable
      type: integer
    height:
      role: variable
      type: integer
    width:
      role: variable
      type: integer
    kernel_d:
      role: variable
      type: integer
    kernel_h:
      role: variable
      type: integer
    kernel_w:
      role: variable
      type: integer
    stride_d:
      role: variable
      type: integer
    stride_h:
      role: variable
      type: integer
    stride_w:
      role: variable
      type: integer
    padding_d:
      role: variable
      type: integer
    padding_h:
      role: variable
      type: integer
    padding_w:
      role: variable
      type: integer
    ceil:
      role: variable
      type: integer
    out_depth:
      role: derived
      type: integer
      expression: (depth + 2 * padding_d - (kernel_d - 1) - 1 + ceil * (stride_d - 1)) // stride_d + 1
    out_height:
      role: derived
      type: integer
      expression: (height + 2 * padding_h - (kernel_h - 1) - 1 + ceil * (stride_h - 1)) // stride_h + 1
    out_width:
      role: derived
      type: integer
      expression: (width + 2 * padding_w - (kernel_w - 1) - 1 + ceil * (stride_w - 1)) // stride_w + 1
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, depth, height, width]
      dtype: fp16
  outputs:
  - name: output
    tensor:
      shape: [batch, channels, out_depth, out_height, out_width]
      dtype: fp16
  semantics:
    expression: max_pool3d, channels first
    mutation: none
    determinism: unspecified
