apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x2048x80x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  description: mamba2-2p7b-b4-s2k
spec:
  operationSpecDigest: sha256:0dca48bb9736b6b60779c65177cf4473dba3df28f30bb239cd6836bedd15df91
  axes:
    batch: 4
    seq_len: 2048
    heads: 80
    head_dim: 64
    groups: 1
    chunk: 256
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
