apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x7168x8x384-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:6a9eb63018d0f3e89ab738d32210af1f62370f228640a4bc921fa3f8327248c2
  flops: 0
  bytes: 4129792
  compulsoryBytes:
    read: 459776
    written: 3670016
  dtype: bf16
  method: the sizes of its tensors
