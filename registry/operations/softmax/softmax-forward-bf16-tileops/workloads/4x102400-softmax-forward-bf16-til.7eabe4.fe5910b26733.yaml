apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-softmax-forward-bf16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:213b8b4b6ae4afc475d07164d926a370dff491429d65b75d6744fbdaa635283c
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
