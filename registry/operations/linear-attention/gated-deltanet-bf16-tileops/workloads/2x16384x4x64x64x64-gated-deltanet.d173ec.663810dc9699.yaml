apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x16384x4x64x64x64-gated-deltanet-bf16-tileops
  description: gdn-bthd-b2-s16k-h4-d64
spec:
  operationSpecDigest: sha256:7ee4b1bdfb0ce6b16dda1fc2125d05484f2c28fa81a86e85feeff69a8d856baf
  axes:
    batch: 2
    seq_len: 16384
    heads: 4
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
