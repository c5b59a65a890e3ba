apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x32x128x4096-rope-forward-positions-fp16-tileops-cost
spec:
  workloadDigest: sha256:c997fa2d6d12237aab342f84af6c46e831513486a7a6186e13fbb1bbc6469503
  flops: 0
  bytes: 33562624
  compulsoryBytes:
    read: 16785408
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors
