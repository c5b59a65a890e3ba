apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x64x256-mamba-2-decay-sums-with-dt-bias-bf16-tileops
  description: mamba2-1p3b-b8-s2k-dt-bias
spec:
  operationSpecDigest: sha256:9903fa22ef2a39dd78a8a9f20cf5c94410ec3d97fa97153ad97f2b09e4f97079
  axes:
    batch: 8
    seq_len: 2048
    heads: 64
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
