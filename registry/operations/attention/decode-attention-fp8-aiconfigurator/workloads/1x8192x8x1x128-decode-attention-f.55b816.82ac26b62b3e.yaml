apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x8x1x128-decode-attention-fp8-aiconfigurator
  description: Llama 3 70B, Qwen3 32B, on one of 8 GPUs; Qwen3 30B-A3B, on one of 4
spec:
  operationSpecDigest: sha256:164a1fc7bfa5778a76a2cf93a048d3b54f9e5507274da591087ef5b36c11727b
  axes:
    batch: 1
    seq_len: 8192
    heads: 8
    kv_heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
