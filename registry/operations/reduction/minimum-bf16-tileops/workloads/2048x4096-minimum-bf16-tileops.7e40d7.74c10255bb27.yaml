apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-minimum-bf16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:43920ef72a6856f9c1a25fe0e01e595bd668b27a2884da97d7e1a99a34149946
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
