apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops
  description: mamba2-780m-b1-s4k
spec:
  operationSpecDigest: sha256:d7e231e2a4daaa4a488d7e9924fca755b1c1999e5357e0aafb2f3af4e0356149
  axes:
    batch: 1
    seq_len: 4096
    heads: 48
    head_dim: 64
    groups: 1
    chunk: 256
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
