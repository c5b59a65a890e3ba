apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x64x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:5607729848a1617d187e650306b1792977778124f19dba93227f5796bcb29ffb
  flops: 0
  bytes: 4259968
  compulsoryBytes:
    read: 2146432
    written: 2113536
  dtype: bf16
  method: the sizes of its tensors
