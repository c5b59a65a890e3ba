apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x32x128-rope-forward-longrope-scaling-fp16-tileops-cost
spec:
  workloadDigest: sha256:689f68eb93bdaee327ccad3688ca5dec678afd51df9be710d6be563e4a5f93c7
  flops: 0
  bytes: 134217728
  compulsoryBytes:
    read: 67108864
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors
