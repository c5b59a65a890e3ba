apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x16x2x128-decode-attention-fp8-aiconfigurator
  description: Llama 3 70B, Qwen3 32B, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:164a1fc7bfa5778a76a2cf93a048d3b54f9e5507274da591087ef5b36c11727b
  axes:
    batch: 64
    seq_len: 8192
    heads: 16
    kv_heads: 2
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
