apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-variance-and-mean-bf16-tileops
  description: long-seq-var-mean
spec:
  operationSpecDigest: sha256:99404122947007d5faf6788d3ba87005c192ca74461e8b7189a4175b416c9bd2
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
