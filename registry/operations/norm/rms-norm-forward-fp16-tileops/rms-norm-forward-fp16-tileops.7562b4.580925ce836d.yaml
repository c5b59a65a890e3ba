apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: rms-norm-forward-fp16-tileops
  title: RMSNorm, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: norm
  axes:
    tokens:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [tokens, hidden]
      dtype: fp16
  - name: weight
    tensor:
      shape: [hidden]
      dtype: fp16
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, hidden]
      dtype: fp16
  semantics:
    expression: rms_norm
    mutation: none
    determinism: unspecified
