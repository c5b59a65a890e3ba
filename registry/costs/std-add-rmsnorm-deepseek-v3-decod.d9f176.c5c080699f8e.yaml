apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-deepseek-v3-decode-batch-128-cost
spec:
  workloadDigest: sha256:bf0b3118bf3d0ccc5f9a477ca1ab4fa048a5c2969a31b2cce387be96bfa199c6
  flops: 4587520
  bytes: 7354368
  compulsoryBytes:
    read: 3684352
    written: 3670016
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
