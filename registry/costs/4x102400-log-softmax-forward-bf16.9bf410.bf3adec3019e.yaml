apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-log-softmax-forward-bf16-tileops-cost
spec:
  workloadDigest: sha256:57fac6c1378a12cb020cc37de423fe9c28c59efdd32026afbfb903c3d9523236
  flops: 0
  bytes: 1638400
  compulsoryBytes:
    read: 819200
    written: 819200
  dtype: bf16
  method: the sizes of its tensors
