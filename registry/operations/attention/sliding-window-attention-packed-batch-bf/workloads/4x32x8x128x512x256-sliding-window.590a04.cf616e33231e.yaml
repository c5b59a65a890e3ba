apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x512x256-sliding-window-attention-packed-batch-bf16-tileops
  description: llama-8b-short-w256
spec:
  operationSpecDigest: sha256:604b19b346df9bd04f54a9fdb8ac8b662a9830390bfbea55a99b15a785699884
  axes:
    batch: 4
    heads: 32
    kv_heads: 8
    head_dim: 128
    seq_len: 512
    window: 256
  tensors: {}
  correctness:
    comparator: not_asserted
