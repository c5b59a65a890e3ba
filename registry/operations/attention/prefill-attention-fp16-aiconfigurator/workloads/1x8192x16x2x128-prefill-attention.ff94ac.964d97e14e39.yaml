apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x16x2x128-prefill-attention-fp16-aiconfigurator
  description: Llama 3 70B, Qwen3 32B, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:13936e52c3747adcb2ec1af25b7eb4e76ab90db4e0791c4c90cf3068b7d1c3e5
  axes:
    batch: 1
    seq_len: 8192
    heads: 16
    kv_heads: 2
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
