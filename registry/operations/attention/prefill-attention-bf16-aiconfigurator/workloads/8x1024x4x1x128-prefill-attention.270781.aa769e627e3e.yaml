apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x1024x4x1x128-prefill-attention-bf16-aiconfigurator
  description: Llama 3 8B, Qwen3 30B-A3B, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:e9b725b068d434127a602142ae370d9e7324454422604f16324bdfc84507f1fb
  axes:
    batch: 8
    seq_len: 1024
    heads: 4
    kv_heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
