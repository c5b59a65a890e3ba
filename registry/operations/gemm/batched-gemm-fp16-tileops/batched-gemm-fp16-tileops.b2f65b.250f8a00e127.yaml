apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: batched-gemm-fp16-tileops
  title: Batched GEMM, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: gemm
  axes:
    batch:
      role: variable
      type: integer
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
  - name: a
    tensor:
      shape: [batch, m, k]
      dtype: fp16
  - name: b
    tensor:
      shape: [batch, k, 'n']
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [batch, m, 'n']
      dtype: fp16
  semantics:
    expression: y[i] = a[i] @ b[i]
    mutation: none
    determinism: unspecified
