apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x32768x64x64x1x128x256-mamba-2-chunk-states-with-seq-idx-fp16-tileops
  description: mamba2-1p3b-b2-s32k-seq-idx
spec:
  operationSpecDigest: sha256:4b6fb1f2c61d44bccc97af27df01fa3bf93f5cb428225f706623451e8dd5e87a
  axes:
    batch: 2
    seq_len: 32768
    heads: 64
    head_dim: 64
    groups: 1
    state_dim: 128
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
