apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: log-softmax-forward-fp32-tileops
  title: Log softmax, fp32 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: softmax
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
      dtype: fp32
  outputs:
  - name: 'y'
    tensor:
      shape: [rows, columns]
      dtype: fp32
  semantics:
    expression: log softmax along each row
    mutation: none
    determinism: unspecified
