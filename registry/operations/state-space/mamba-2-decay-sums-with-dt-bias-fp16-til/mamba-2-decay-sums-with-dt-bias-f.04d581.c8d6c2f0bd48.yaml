apiVersion: kernelindex.dev/v1alpha1
kind: OperationSpec
metadata:
  name: mamba-2-decay-sums-with-dt-bias-fp16-tileops
  title: Mamba-2 decay sums, with dt_bias, fp16 (TileOPs)
  description: TileOPs timed its own kernel beside the others, and wrote every call. A time counts only running kernels, not the gaps between them, and starts from a cold L2 cache. Most of its benchmarks do not compare outputs. TileOPs writes dt_out in 16 bits, and the others in fp32.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  family: state-space
  axes:
    batch:
      role: variable
      type: integer
    seq_len:
      role: variable
      type: integer
    heads:
      role: variable
      type: integer
    chunk:
      role: variable
      type: integer
    chunks:
      role: derived
      type: integer
      expression: seq_len // chunk
  inputs:
  - name: dt
    tensor:
      shape: [batch, seq_len, heads]
      dtype: fp32
  - name: a
    tensor:
      shape: [heads]
      dtype: fp32
  - name: dt_bias
    tensor:
      shape: [heads]
      dtype: fp32
  outputs:
  - name: dt_out
    tensor:
      shape: [batch, heads, chunks, chunk]
      dtype: fp16
  - name: da_cumsum
    tensor:
      shape: [batch, heads, chunks, chunk]
      dtype: fp32
  semantics:
    expression: softplus of dt, and the running sum of dt * a in each chunk
    mutation: none
    determinism: unspecified
