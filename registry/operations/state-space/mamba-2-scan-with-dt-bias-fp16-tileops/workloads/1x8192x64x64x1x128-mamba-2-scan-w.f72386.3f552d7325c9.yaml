apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-fp16-tileops
  description: mamba2-1p3b-b1-s8k-dt-bias
spec:
  operationSpecDigest: sha256:ff2805e587c36e85d4ba9e4da0789800fabdf39a19299b59d838a4af78bb6842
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
