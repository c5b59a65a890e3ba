apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: variance-and-mean-fp16-tileops
  title: Variance and mean, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: reduction
  axes:
    rows:
      role: variable
      type: integer
    columns:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [rows, columns]
      dtype: fp16
  outputs:
  - name: variance
    tensor:
      shape: [rows]
      dtype: fp16
  - name: mean
    tensor:
      shape: [rows]
      dtype: fp16
  semantics:
    expression: variance and mean over each row
    mutation: none
    determinism: unspecified
