apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x1x128-rope-forward-llama-3-1-scaling-bf16-tileops
  description: llama31-1d-8k-d128
spec:
  operationSpecDigest: sha256:b850c1e50e600d7b13cdad481cd61124138b73facf218bcc730a6a7ccca94f2e
  axes:
    batch: 1
    seq_len: 8192
    heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
