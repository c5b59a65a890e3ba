apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-with-seq-idx-bf16-tileops
  description: mamba2-780m-b1-s4k-seq-idx
spec:
  operationSpecDigest: sha256:4e8767262afb653bcb8bf4150f4241159a91feafe288c0f8e2cc61c1aa082182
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
