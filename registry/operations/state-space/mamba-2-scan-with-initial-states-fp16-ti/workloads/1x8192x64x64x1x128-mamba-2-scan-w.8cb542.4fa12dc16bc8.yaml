apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops
  description: mamba2-1p3b-b1-s8k-init-states
spec:
  operationSpecDigest: sha256:f987cebad9e076c426756c1bdf3524e6f739a45256a0cad19639f479df24b370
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
