apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x7168x8x256-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:beacd77873a5a4ee7be731589be082e3a6d5baeac2e4db283577a5ecfc920454
  flops: 0
  bytes: 528613376
  compulsoryBytes:
    read: 58851328
    written: 469762048
  dtype: bf16
  method: the sizes of its tensors
