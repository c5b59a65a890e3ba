apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-variance-and-mean-bf16-tileops
  description: hidden-state-var-mean
spec:
  operationSpecDigest: sha256:99404122947007d5faf6788d3ba87005c192ca74461e8b7189a4175b416c9bd2
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
