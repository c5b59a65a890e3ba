apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x512x32x128-prefill-attention-mha-bf16-tileops
  description: llama-8b-short
spec:
  operationSpecDigest: sha256:365251c2e16a2f8e5c9ebfb7a5e72a33879e471332d07113d79a3dab2d3f555a
  axes:
    batch: 4
    seq_len: 512
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
