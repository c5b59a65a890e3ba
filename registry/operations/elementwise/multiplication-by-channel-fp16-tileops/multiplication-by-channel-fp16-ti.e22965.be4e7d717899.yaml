apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: multiplication-by-channel-fp16-tileops
  title: Multiplication, by channel, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: elementwise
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
  inputs:
  - name: input
    tensor:
      shape: [batch, channels, height, width]
      dtype: fp16
  - name: other
    tensor:
      shape: [channels, 1, 1]
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [batch, channels, height, width]
      dtype: fp16
  semantics:
    expression: multiplication
    mutation: none
    determinism: unspecified
