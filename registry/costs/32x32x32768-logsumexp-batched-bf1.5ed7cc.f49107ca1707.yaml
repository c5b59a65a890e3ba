apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x32768-logsumexp-batched-bf16-tileops-cost
spec:
  workloadDigest: sha256:03a017f384a68ef5ec36f597c2eaadf1da6927b9d75279cd36a61fcb894cd910
  flops: 0
  bytes: 67110912
  compulsoryBytes:
    read: 67108864
    written: 2048
  dtype: bf16
  method: the sizes of its tensors
