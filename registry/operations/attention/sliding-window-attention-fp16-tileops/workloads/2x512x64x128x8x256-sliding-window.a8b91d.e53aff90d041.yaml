apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x512x64x128x8x256-sliding-window-attention-fp16-tileops
  description: llama-70b-short-w256
spec:
  operationSpecDigest: sha256:ed7479a7d454eb5cb3f0f03c52e25efdd500fdd17d9473caf3339ad6921e4646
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
