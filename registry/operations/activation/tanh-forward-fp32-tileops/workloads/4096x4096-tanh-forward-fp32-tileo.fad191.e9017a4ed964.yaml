apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096-tanh-forward-fp32-tileops
  description: elementwise-16M
spec:
  operationSpecDigest: sha256:60f81cfa819ea43bcc72a3b59a05cc1b141f3887f3bcc0feecc18ee43b5f85ae
  axes:
    rows: 4096
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
