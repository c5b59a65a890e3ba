apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-softmax-forward-fp32-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:300520873ffe7adf1ade243e1cd3a37d1c503b0a543c4e1354666049e49d47b7
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
