apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  description: mamba2-780m-b1-s4k
spec:
  operationSpecDigest: sha256:0dca48bb9736b6b60779c65177cf4473dba3df28f30bb239cd6836bedd15df91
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
