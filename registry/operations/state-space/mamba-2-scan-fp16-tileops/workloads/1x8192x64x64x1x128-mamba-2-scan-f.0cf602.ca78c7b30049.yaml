apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-fp16-tileops
  description: mamba2-1p3b-b1-s8k
spec:
  operationSpecDigest: sha256:a4eb671d491ad9995d3da93094a1d5a22aa651c771f109f8fe97c50d41d43a85
  axes:
    batch: 1
    seq_len: 8192
    heads: 64
    head_dim: 64
    groups: 1
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
