apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x64x128x4096-decode-attention-mha-fp16-tileops
  description: llama-70b-4k
spec:
  operationSpecDigest: sha256:e8b54cd695a6794bc6d8becbd5e151034ce1f9456965b59879d377a47f7c6663
  axes:
    batch: 16
    heads: 64
    head_dim: 128
    seq_len: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
