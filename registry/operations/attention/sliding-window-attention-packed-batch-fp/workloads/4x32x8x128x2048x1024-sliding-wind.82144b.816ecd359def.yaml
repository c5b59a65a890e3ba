apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x2048x1024-sliding-window-attention-packed-batch-fp16-tileops
  description: llama-8b-long-w1024
spec:
  operationSpecDigest: sha256:277aca6a11e1d4d3e98f69f283202982b8d4ced73293a549037e412f5b066e00
  axes:
    batch: 4
    heads: 32
    kv_heads: 8
    head_dim: 128
    seq_len: 2048
    window: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
