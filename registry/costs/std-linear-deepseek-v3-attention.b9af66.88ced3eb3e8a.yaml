apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-deepseek-v3-attention-output-decode-batch-128-cost
spec:
  workloadDigest: sha256:b6688c8343aba19620aede55754576f47718f0465e6a257304320fce6a13ca67
  flops: 30064771072
  bytes: 240910336
  compulsoryBytes:
    read: 239075328
    written: 1835008
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 128
      k: 16384
      'n': 7168
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
