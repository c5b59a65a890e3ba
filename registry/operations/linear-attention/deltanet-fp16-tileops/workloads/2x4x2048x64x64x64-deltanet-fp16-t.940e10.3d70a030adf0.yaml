apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x2048x64x64x64-deltanet-fp16-tileops
  description: dn-b2-s2k-h4-d64
spec:
  operationSpecDigest: sha256:3fe973704fed0f5fdb056e0cfdfec0d0f325714f1fb61709e24efedf6f223942
  axes:
    batch: 2
    heads: 4
    seq_len: 2048
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
