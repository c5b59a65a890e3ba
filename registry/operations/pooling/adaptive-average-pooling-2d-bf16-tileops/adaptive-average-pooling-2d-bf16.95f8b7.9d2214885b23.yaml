apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: adaptive-average-pooling-2d-bf16-tileops
  title: Adaptive average pooling, 2D, bf16 (TileOPs)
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
    height:
      role: variable
      type: integer
    width:
      role: variable
      type: integer
    out_height:
      role: variable
      type: integer
    out_width:
      role: variable
      type: integer
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, height, width]
      dtype: bf16
  outputs:
  - name: output
    tensor:
      shape: [batch, channels, out_height, out_width]
      dtype: bf16
  semantics:
    expression: adaptive_avg_pool2d, channels first
    mutation: none
    determinism: unspecified
