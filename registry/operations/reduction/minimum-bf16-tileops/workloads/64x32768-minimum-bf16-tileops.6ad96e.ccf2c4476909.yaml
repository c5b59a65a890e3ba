apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-minimum-bf16-tileops
  description: long-seq-reduce
spec:
  operationSpecDigest: sha256:43920ef72a6856f9c1a25fe0e01e595bd668b27a2884da97d7e1a99a34149946
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
