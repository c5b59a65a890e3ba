apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-maximum-fp16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:723c848313ac4592d6d88223d2e918044a51dd970d160c5849c9d7998b28e3cd
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
