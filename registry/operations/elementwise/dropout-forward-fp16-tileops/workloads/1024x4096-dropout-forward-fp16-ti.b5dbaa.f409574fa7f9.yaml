apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x4096-dropout-forward-fp16-tileops
  description: tokens-1k-hidden-4k
spec:
  operationSpecDigest: sha256:868322e14caada2ebc274d35797f82dbf38afa1e05ef8a95162f5c9b0fe68ec2
  axes:
    rows: 1024
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
