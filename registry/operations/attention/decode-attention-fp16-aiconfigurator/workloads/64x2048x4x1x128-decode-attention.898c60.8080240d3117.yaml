apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x2048x4x1x128-decode-attention-fp16-aiconfigurator
  description: Llama 3 8B, Qwen3 30B-A3B, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:38f0fa69b29d459f57dec15a2c5ad59cec238ef391c493f06f6d6dd80a2c7ba3
  axes:
    batch: 64
    seq_len: 2048
    heads: 4
    kv_heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
