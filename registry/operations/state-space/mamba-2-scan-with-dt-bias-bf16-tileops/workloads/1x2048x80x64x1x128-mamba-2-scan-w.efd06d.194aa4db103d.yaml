apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-bf16-tileops
  description: mamba2-2p7b-b1-s2k-dt-bias
spec:
  operationSpecDigest: sha256:a05e1a56e95d4bb883fbb65c7be2a08ef8b5c0662a1a2ed5c4bb75817e9c7a33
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
