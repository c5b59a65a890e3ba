apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-sampling-llama-3-decode-batch-64-cost
spec:
  workloadDigest: sha256:f27b414d9dc69bcff830d8b84c8986812b6a0bd15029f3e6f097040e5ec44f57
  flops: 16416768
  bytes: 32833792
  compulsoryBytes:
    read: 0
    written: 256
  dtype: fp32
  method: the formula 2 * batch * vocab, and the sizes of the tensors that a call touches
