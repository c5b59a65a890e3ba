apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x32x128x32768-decode-attention-mha-fp16-tileops
  description: llama-8b-32k
spec:
  operationSpecDigest: sha256:e8b54cd695a6794bc6d8becbd5e151034ce1f9456965b59879d377a47f7c6663
  axes:
    batch: 8
    heads: 32
    head_dim: 128
    seq_len: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
