apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x4x4096x64x64x64-gated-deltanet-backward-fp16-tileops
  description: gdn-bwd-b2-s4k-h4-d64
spec:
  operationSpecDigest: sha256:b839a319612d7cf380fba2a27da737c748e52ea9c3869951bbec88c0e1a4a51a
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
