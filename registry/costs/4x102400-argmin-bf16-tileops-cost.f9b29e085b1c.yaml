apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-argmin-bf16-tileops-cost
spec:
  workloadDigest: sha256:983a84b9a20593e1936e8d5ac2d176c4569442bf51d39e9c5d575ac092f30373
  flops: 0
  bytes: 819232
  compulsoryBytes:
    read: 819200
    written: 32
  dtype: bf16
  method: the sizes of its tensors
