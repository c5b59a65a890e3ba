apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: dropout-forward-fp32-tileops
  title: Dropout, fp32 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. PyTorch also writes the mask that its backward pass needs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: elementwise
  axes:
    rows:
      role: variable
      type: integer
    columns:
      role: variable
      type: integer
  inputs:
  - name: input
    tensor:
      shape: [rows, columns]
      dtype: fp32
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, columns]
      dtype: fp32
  semantics:
    expression: dropout with p = 0.5
    mutation: none
    determinism: unspecified
