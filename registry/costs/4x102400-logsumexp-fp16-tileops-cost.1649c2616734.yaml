apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-logsumexp-fp16-tileops-cost
spec:
  workloadDigest: sha256:4d2c3601244f05aa00c3105063cdb5aa53de34d22f2ebeb6d2d33e5f21d2bc66
  flops: 0
  bytes: 819208
  compulsoryBytes:
    read: 819200
    written: 8
  dtype: fp16
  method: the sizes of its tensors
