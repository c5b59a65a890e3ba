apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-bf16-tileops
  description: mamba2-780m-b1-s4k
spec:
  operationSpecDigest: sha256:b157733cafaaf47cbf333685a20c5ff7c6d46f94c075813c138eab3e462a29bd
  axes:
    batch: 1
    seq_len: 4096
    heads: 48
    head_dim: 64
    groups: 1
    state_dim: 128
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
