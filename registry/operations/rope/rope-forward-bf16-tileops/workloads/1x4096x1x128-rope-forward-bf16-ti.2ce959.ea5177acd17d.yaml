apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x1x128-rope-forward-bf16-tileops
  description: neox-1d-4k-d128
spec:
  operationSpecDigest: sha256:4e71dcba313559f211c5abe920ebd26f498f065fb0c911c5bfcbd074351668f4
  axes:
    batch: 1
    seq_len: 4096
    heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
