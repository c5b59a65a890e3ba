apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x64x128x8-prefill-attention-gqa-bf16-tileops
  description: llama-70b-long
spec:
  operationSpecDigest: sha256:c3a336b44906ccaac5ef96b5db2b402769b8ee8e8b21139969709ded72d559f6
  axes:
    batch: 1
    seq_len: 2048
    heads: 64
    head_dim: 128
    kv_heads: 8
  tensors: {}
  correctness:
    comparator: not_asserted
