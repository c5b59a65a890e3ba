apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x8x2x128-decode-attention-fp16-aiconfigurator
  description: Llama 3 8B, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:38f0fa69b29d459f57dec15a2c5ad59cec238ef391c493f06f6d6dd80a2c7ba3
  axes:
    batch: 1
    seq_len: 8192
    heads: 8
    kv_heads: 2
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
