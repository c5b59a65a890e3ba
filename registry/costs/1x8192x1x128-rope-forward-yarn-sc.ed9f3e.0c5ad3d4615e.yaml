apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x1x128-rope-forward-yarn-scaling-bf16-tileops-cost
spec:
  workloadDigest: sha256:be1e112b861e8a64f7b2fb5a9da564c614af97ba7cc57f711ccf6acf685549a2
  flops: 0
  bytes: 4194304
  compulsoryBytes:
    read: 2097152
    written: 2097152
  dtype: bf16
  method: the sizes of its tensors
