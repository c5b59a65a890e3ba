apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:aefde286a4ea091f43ebb86c893ffbdcee63c55354aaee5a82feb07583ff7bf3
  flops: 0
  bytes: 532496
  compulsoryBytes:
    read: 268304
    written: 264192
  dtype: bf16
  method: the sizes of its tensors
