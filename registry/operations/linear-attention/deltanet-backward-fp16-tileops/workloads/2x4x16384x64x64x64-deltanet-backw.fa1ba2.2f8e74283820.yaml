apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x16384x64x64x64-deltanet-backward-fp16-tileops
  description: dn-bwd-b2-s16k-h4-d64
spec:
  operationSpecDigest: sha256:a9a265ada620cf5dbb4e05d4ea64e262c2bf7b56058d226e679de01f7bb3e5c4
  axes:
    batch: 2
    heads: 4
    seq_len: 16384
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
