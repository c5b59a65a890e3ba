apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-cumulative-product-forward-bf16-tileops
  description: hidden-state-scan
spec:
  operationSpecDigest: sha256:16c66bc21893feee3c851e0a85416bb95e7bc2268d13e1066acdb21bc0c09359
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
