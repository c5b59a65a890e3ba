apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x7168x32-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:040b254d155e2c123eb864fe7811a945ac90cb35f3b2d671009fe5ac172d073b
  flops: 0
  bytes: 4130816
  compulsoryBytes:
    read: 3672064
    written: 458752
  dtype: bf16
  method: the sizes of its tensors
