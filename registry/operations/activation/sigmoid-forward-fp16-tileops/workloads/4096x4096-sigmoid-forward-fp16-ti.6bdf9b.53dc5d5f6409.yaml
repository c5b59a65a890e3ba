apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096-sigmoid-forward-fp16-tileops
  description: elementwise-16M
spec:
  operationSpecDigest: sha256:c26fc7b4ff8713722d830c319a833778fee4909af3aebc7e33016b3a1f77b156
  axes:
    rows: 4096
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
