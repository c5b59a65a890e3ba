apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-mean-bf16-tileops-cost
spec:
  workloadDigest: sha256:21e0b0958ef1755409c581906cbc832cc1ac4c29a09364280bea0843f3176438
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
