apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x128x56x56x6x6-adaptive-max-pooling-2d-fp16-tileops-cost
spec:
  workloadDigest: sha256:7de934d06add35b96e5790eddadad471d6499f10b6ba1fd2f68539c131f76954
  flops: 0
  bytes: 1624064
  compulsoryBytes:
    read: 1605632
    written: 18432
  dtype: fp16
  method: the sizes of its tensors
