apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x2048x80x64x1x128x256-mamba-2-chunk-states-bf16-tileops
  description: mamba2-2p7b-b4-s2k
spec:
  operationSpecDigest: sha256:b157733cafaaf47cbf333685a20c5ff7c6d46f94c075813c138eab3e462a29bd
  axes:
    batch: 4
    seq_len: 2048
    heads: 80
    head_dim: 64
    groups: 1
    state_dim: 128
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
