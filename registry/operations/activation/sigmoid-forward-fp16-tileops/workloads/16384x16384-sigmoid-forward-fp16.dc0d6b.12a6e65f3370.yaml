apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16384x16384-sigmoid-forward-fp16-tileops
  description: elementwise-256M
spec:
  operationSpecDigest: sha256:c26fc7b4ff8713722d830c319a833778fee4909af3aebc7e33016b3a1f77b156
  axes:
    rows: 16384
    columns: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
