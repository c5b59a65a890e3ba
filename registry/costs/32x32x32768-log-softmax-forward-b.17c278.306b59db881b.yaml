apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x32768-log-softmax-forward-batched-bf16-tileops-cost
spec:
  workloadDigest: sha256:d6f3c8a831f85559aa294a9d7f3faa3917cbc96ab1e59d51f335b8ff4ad1f386
  flops: 0
  bytes: 134217728
  compulsoryBytes:
    read: 67108864
    written: 67108864
  dtype: bf16
  method: the sizes of its tensors
