apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x2048x32x128-prefill-attention-mha-fp16-tileops
  description: llama-8b-long
spec:
  operationSpecDigest: sha256:2d44bab0bff931ba83384ced96bd869d62defa23c11c0a6bd4a7302b9960eb9b
  axes:
    batch: 2
    seq_len: 2048
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
