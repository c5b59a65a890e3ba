apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-mean-bf16-tileops
  description: long-seq-reduce
spec:
  operationSpecDigest: sha256:311199b2f939d6f50e0f12367beeef05e483bb1b7f0f86b21775feef2946733d
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
