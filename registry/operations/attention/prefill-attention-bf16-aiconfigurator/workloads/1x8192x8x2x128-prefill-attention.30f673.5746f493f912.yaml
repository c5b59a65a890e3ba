apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x8x2x128-prefill-attention-bf16-aiconfigurator
  description: Llama 3 8B, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:e9b725b068d434127a602142ae370d9e7324454422604f16324bdfc84507f1fb
  axes:
    batch: 1
    seq_len: 8192
    heads: 8
    kv_heads: 2
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
