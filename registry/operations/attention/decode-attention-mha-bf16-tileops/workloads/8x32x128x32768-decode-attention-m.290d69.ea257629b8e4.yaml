apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x32x128x32768-decode-attention-mha-bf16-tileops
  description: llama-8b-32k
spec:
  operationSpecDigest: sha256:409b910483f70b0281f3322203557a5e2de3632a8153c852a3335f8fb60434c2
  axes:
    batch: 8
    heads: 32
    head_dim: 128
    seq_len: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
