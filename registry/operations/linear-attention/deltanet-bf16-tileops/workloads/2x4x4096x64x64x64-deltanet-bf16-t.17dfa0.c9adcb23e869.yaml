apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x4096x64x64x64-deltanet-bf16-tileops
  description: dn-b2-s4k-h4-d64
spec:
  operationSpecDigest: sha256:5586e1f23fc30250616beafb5b0e2a21c22275d2973e51857273ee61074d3d9c
  axes:
    batch: 2
    heads: 4
    seq_len: 4096
    key_dim: 64
    value_dim: 64
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
