apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-cross-entropy-llama-3-training-1024-tokens-cost
spec:
  workloadDigest: sha256:28e6bbbb38a686a247bad18f9726fae26bd78992286456aba2ba0e4364204e17
  flops: 788004864
  bytes: 525344772
  compulsoryBytes:
    read: 262676480
    written: 262668292
  dtype: bf16
  method: the formula 6 * tokens * vocab, and the sizes of the tensors that a call touches
