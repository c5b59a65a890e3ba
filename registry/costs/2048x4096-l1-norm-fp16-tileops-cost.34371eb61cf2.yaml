apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-l1-norm-fp16-tileops-cost
spec:
  workloadDigest: sha256:af7086f8bb50cd486d1be60966b0fc53f04a8b73cce92c1d8eb652ebb4e9a715
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: fp16
  method: the sizes of its tensors
