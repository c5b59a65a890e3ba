apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x3072x32-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:80655072b6de00cf6a88d2077d6895128763d795b2c88675def56666c88d4b37
  flops: 0
  bytes: 1771520
  compulsoryBytes:
    read: 1574912
    written: 196608
  dtype: bf16
  method: the sizes of its tensors
