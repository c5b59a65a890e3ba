apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x2048x64x256-mamba-2-decay-sums-bf16-tileops-cost
spec:
  workloadDigest: sha256:83d8f99db742942f67198ac781042bb551bae5baba3b05a114da64d19291988d
  flops: 0
  bytes: 10486016
  compulsoryBytes:
    read: 4194560
    written: 6291456
  dtype: fp32
  method: the sizes of its tensors
