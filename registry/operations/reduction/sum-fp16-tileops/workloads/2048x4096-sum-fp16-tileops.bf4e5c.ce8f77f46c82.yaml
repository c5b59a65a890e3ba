apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-sum-fp16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:7535bb837c234f7e183dce29c3c0805400443b9ce3b0c163eabb20cab656d476
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
