apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x512x32x128x8-prefill-attention-gqa-bf16-tileops
  description: llama-8b-short
spec:
  operationSpecDigest: sha256:c3a336b44906ccaac5ef96b5db2b402769b8ee8e8b21139969709ded72d559f6
  axes:
    batch: 4
    seq_len: 512
    heads: 32
    head_dim: 128
    kv_heads: 8
  tensors: {}
  correctness:
    comparator: not_asserted
