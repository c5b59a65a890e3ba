apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-l2-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:8a6a53900265f8df37b94c3cb14b9032c180e5a2be5d1ad578a5f13fc096ec11
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
