apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-sampling-qwen3-decode-batch-256-cost
spec:
  workloadDigest: sha256:7dd67f6b74c6b9f947b47c2779a1f73eecb0104f06ce88dd7dee34393a3cbcf2
  flops: 77791232
  bytes: 155583488
  compulsoryBytes:
    read: 0
    written: 1024
  dtype: fp32
  method: the formula 2 * batch * vocab, and the sizes of the tensors that a call touches
