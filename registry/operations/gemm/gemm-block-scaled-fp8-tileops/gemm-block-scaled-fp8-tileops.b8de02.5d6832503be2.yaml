apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: gemm-block-scaled-fp8-tileops
  title: GEMM, block scales, x already quantised, fp8 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. Each row of the weight has its own scales here, where models share one among 128 rows. The benchmark does not check that both kernels read them so.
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
    blocks:
      role: derived
      type: integer
      expression: k // 128
  inputs:
  - name: x
    tensor:
      shape: [m, k]
      dtype: fp8_e4m3
  - name: weight
    tensor:
      shape: ['n', k]
      dtype: fp8_e4m3
  - name: x_scale
    tensor:
      shape: [m, blocks]
      dtype: fp32
  - name: weight_scale
    tensor:
      shape: ['n', blocks]
      dtype: fp32
  outputs:
  - name: 'y'
    tensor:
      shape: [m, 'n']
      dtype: bf16
  semantics:
    expression: y = x @ weight.T, with a scale for each 128 elements of a row of either
    mutation: none
    determinism: unspecified
