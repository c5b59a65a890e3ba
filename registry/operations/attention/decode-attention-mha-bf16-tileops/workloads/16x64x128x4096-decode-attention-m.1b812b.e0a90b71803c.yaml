apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x64x128x4096-decode-attention-mha-bf16-tileops
  description: llama-70b-4k
spec:
  operationSpecDigest: sha256:409b910483f70b0281f3322203557a5e2de3632a8153c852a3335f8fb60434c2
  axes:
    batch: 16
    heads: 64
    head_dim: 128
    seq_len: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
