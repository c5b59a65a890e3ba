apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-initial-states-bf16-tileops
  description: mamba2-2p7b-b1-s2k-init-states
spec:
  operationSpecDigest: sha256:f2a6ed298ab5287508fe82ad59bca396f67e563e29c6b268c300c9fe576c5b7e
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
