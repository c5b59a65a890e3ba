apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8192x64-quantisation-to-fp8-by-row-fp16-tileops-cost
spec:
  workloadDigest: sha256:d5c865bed0292f3ebb7eeedc138ede844165293e5f246d6b2662ecc743de29a8
  flops: 0
  bytes: 1605632
  compulsoryBytes:
    read: 1048576
    written: 557056
  dtype: fp16
  method: the sizes of its tensors
