apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: hyper-connections-output-mixing-bf16-tileops
  title: Hyper-connections, output mixing, bf16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. No other library's kernel is here, only a reference program in PyTorch.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: elementwise
  axes:
    tokens:
      role: variable
      type: integer
    streams:
      role: variable
      type: integer
    hidden:
      role: variable
      type: integer
  inputs:
  - name: x
    tensor:
      shape: [tokens, hidden]
      dtype: bf16
  - name: weights
    tensor:
      shape: [tokens, streams]
      dtype: fp32
  - name: residual
    tensor:
      shape: [tokens, streams, hidden]
      dtype: bf16
  outputs:
  - name: 'y'
    tensor:
      shape: [tokens, streams, hidden]
      dtype: bf16
  semantics:
    expression: y = weights[:, :, None] * x[:, None, :] + residual
    mutation: none
    determinism: unspecified
