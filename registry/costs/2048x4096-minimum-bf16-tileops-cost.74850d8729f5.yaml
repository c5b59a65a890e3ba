apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-minimum-bf16-tileops-cost
spec:
  workloadDigest: sha256:74c10255bb27fdfdf6a39a76949e363d8048812dac16b10b6fd4b0f946ca314e
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
