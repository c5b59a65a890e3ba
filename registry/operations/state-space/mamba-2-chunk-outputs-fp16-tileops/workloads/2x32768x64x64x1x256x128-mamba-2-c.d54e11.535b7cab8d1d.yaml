apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x32768x64x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops
  description: mamba2-1p3b-b2-s32k
spec:
  operationSpecDigest: sha256:d7e231e2a4daaa4a488d7e9924fca755b1c1999e5357e0aafb2f3af4e0356149
  axes:
    batch: 2
    seq_len: 32768
    heads: 64
    head_dim: 64
    groups: 1
    chunk: 256
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
