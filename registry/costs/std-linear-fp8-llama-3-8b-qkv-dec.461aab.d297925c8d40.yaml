apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-llama-3-8b-qkv-decode-batch-64-cost
spec:
  workloadDigest: sha256:5d7178bfb2d959ccc2558d190204df8640ad9a3e93d955ca769a950ca9c0da3e
  flops: 3221225472
  bytes: 26239232
  compulsoryBytes:
    read: 25452800
    written: 786432
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
