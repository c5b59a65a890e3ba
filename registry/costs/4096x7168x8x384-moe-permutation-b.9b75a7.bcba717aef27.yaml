apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x7168x8x384-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:263c13bffdea59f026dca92d05f8da56e09d4783d74bba0482b25e3ce196a4e7
  flops: 0
  bytes: 528613376
  compulsoryBytes:
    read: 58851328
    written: 469762048
  dtype: bf16
  method: the sizes of its tensors
