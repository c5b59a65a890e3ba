apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-sampling-deepseek-v3-decode-batch-128-cost
spec:
  workloadDigest: sha256:35d331e0123610616c177bfccec57ad2abc26d3c4ed54d6a3fcae572cd88fcf8
  flops: 33095680
  bytes: 66191872
  compulsoryBytes:
    read: 0
    written: 512
  dtype: fp32
  method: the formula 2 * batch * vocab, and the sizes of the tensors that a call touches
