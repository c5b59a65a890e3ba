apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x32x128x8192-rope-forward-positions-bf16-tileops-cost
spec:
  workloadDigest: sha256:176c7e2800dc5f9b6679597115ac985c237ce1b39d2423b00522bb445056fadf
  flops: 0
  bytes: 67125248
  compulsoryBytes:
    read: 33570816
    written: 33554432
  dtype: bf16
  method: the sizes of its tensors
