apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x128-quantisation-to-fp8-by-row-fp32-tileops
  description: kv-index-4k-d128
spec:
  operationSpecDigest: sha256:2874617535795cf0fcfb3326cdf305d2727e22532f6133439bb9ea742f7d1aab
  axes:
    rows: 4096
    columns: 128
  tensors: {}
  correctness:
    comparator: not_asserted
