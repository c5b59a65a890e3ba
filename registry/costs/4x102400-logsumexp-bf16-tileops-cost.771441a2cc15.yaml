apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-logsumexp-bf16-tileops-cost
spec:
  workloadDigest: sha256:37b4161f01434dbf1665541106dd7a03346e126cab9d85ca31fc18cc0ccea8b3
  flops: 0
  bytes: 819208
  compulsoryBytes:
    read: 819200
    written: 8
  dtype: bf16
  method: the sizes of its tensors
