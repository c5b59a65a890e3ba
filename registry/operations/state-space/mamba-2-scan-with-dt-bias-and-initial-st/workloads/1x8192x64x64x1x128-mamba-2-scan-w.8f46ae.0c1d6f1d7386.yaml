apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-fp16-tileops
  description: mamba2-1p3b-b1-s8k-dt-bias-init-states
spec:
  operationSpecDigest: sha256:c799d309250915377c559bb4f29af8237bd51011cc68e59fa73fe1bb28d171ae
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
