apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x48x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:abceaf3579c92030d1c420789b2ea6490d41d8976c14a76edce6d202c2a3232b
  flops: 0
  bytes: 25559808
  compulsoryBytes:
    read: 12878592
    written: 12681216
  dtype: bf16
  method: the sizes of its tensors
