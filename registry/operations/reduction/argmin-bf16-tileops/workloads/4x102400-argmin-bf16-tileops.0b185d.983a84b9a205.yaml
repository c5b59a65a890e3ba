apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-argmin-bf16-tileops
  description: lm-head-argmin
spec:
  operationSpecDigest: sha256:87c9de5ba76a56f1ebf5c722ff31635ac1cadb325e37c301be7acd3e0ba75af3
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
