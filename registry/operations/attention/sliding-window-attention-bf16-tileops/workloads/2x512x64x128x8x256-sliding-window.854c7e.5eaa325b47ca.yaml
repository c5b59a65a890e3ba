apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x512x64x128x8x256-sliding-window-attention-bf16-tileops
  description: llama-70b-short-w256
spec:
  operationSpecDigest: sha256:94b2f3a7af6be62e4e61b5a41b8c41f219b313ed23874191b502e733c692fafb
  axes:
    batch: 2
    seq_len: 512
    heads: 64
    head_dim: 128
    kv_heads: 8
    window: 256
  tensors: {}
  correctness:
    comparator: not_asserted
