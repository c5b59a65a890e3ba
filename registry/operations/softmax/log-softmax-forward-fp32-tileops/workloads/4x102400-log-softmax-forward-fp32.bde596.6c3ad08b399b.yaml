apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-log-softmax-forward-fp32-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:67ff5a761f86252c3474b058c19a5619c6deb2394ed1d49797e4404a7bc2c219
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
