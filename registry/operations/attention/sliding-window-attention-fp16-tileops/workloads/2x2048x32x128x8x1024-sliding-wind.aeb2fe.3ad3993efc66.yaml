apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x2048x32x128x8x1024-sliding-window-attention-fp16-tileops
  description: llama-8b-long-w1024
spec:
  operationSpecDigest: sha256:ed7479a7d454eb5cb3f0f03c52e25efdd500fdd17d9473caf3339ad6921e4646
  axes:
    batch: 2
    seq_len: 2048
    heads: 32
    head_dim: 128
    kv_heads: 8
    window: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
