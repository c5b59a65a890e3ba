apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-bf16-tileops
  description: mamba2-2p7b-b1-s2k
spec:
  operationSpecDigest: sha256:c8e345f307476a859ceaff9e053e09673ad09238466950ce79fcaab01a0aec29
  axes:
    batch: 1
    seq_len: 2048
    heads: 80
    head_dim: 64
    groups: 1
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
