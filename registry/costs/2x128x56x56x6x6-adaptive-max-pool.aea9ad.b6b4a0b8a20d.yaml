apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x56x56x6x6-adaptive-max-pooling-2d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:a9b0b83c5405ede8d58bc1905e7f8fba2fd42abbb1cc4f08a016b8399c622bb6
  flops: 0
  bytes: 1697792
  compulsoryBytes:
    read: 1605632
    written: 92160
  dtype: fp16
  method: the sizes of its tensors
