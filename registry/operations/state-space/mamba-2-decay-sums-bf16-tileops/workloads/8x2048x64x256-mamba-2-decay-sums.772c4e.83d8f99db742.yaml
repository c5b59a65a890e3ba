apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x64x256-mamba-2-decay-sums-bf16-tileops
  description: mamba2-1p3b-b8-s2k
spec:
  operationSpecDigest: sha256:74e6f2499b93cce91f0ccb47c071f175e526e8605e1490ea175314219fec6546
  axes:
    batch: 8
    seq_len: 2048
    heads: 64
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
