apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x1x128-rope-forward-longrope-scaling-bf16-tileops-cost
spec:
  workloadDigest: sha256:2870552db6a383cce412d18a9545748dd37ed4ce5cd5c3dcf7b7928157d2e2bc
  flops: 0
  bytes: 4194304
  compulsoryBytes:
    read: 2097152
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors
