apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: gemm-bf16-tileops
  title: GEMM, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: gemm
  axes:
    m:
      role: variable
      type: integer
    'n':
      role: variable
      type: integer
    k:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [m, k]
      dtype: bf16
  - name: weight
    tensor:
      shape: ['n', k]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [m, 'n']
      dtype: bf16
  semantics:
    expression: y = x @ weight.T
    mutation: none
    determinism: unspecified
