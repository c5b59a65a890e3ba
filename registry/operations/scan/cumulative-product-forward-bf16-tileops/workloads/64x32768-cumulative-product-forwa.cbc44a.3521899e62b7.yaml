apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-cumulative-product-forward-bf16-tileops
  description: long-seq-scan
spec:
  operationSpecDigest: sha256:16c66bc21893feee3c851e0a85416bb95e7bc2268d13e1066acdb21bc0c09359
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
