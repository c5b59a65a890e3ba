apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: grouped-gemm-bf16-tileops
  title: Grouped GEMM, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. These contenders are timed one after another, in one order. Outputs are compared.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: moe
  axes:
    experts:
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
  - name: x
    tensor:
      shape: [experts, m, k]
      dtype: bf16
  - name: weight
    tensor:
      shape: [experts, 'n', k]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [experts, m, 'n']
      dtype: bf16
  semantics:
    expression: y[e] = x[e] @ weight[e].T, with m rows for each expert
    mutation: none
    determinism: unspecified
