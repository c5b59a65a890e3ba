apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x32x128-rope-forward-llama-3-1-scaling-fp16-tileops-cost
spec:
  workloadDigest: sha256:4affe9d478ab19297e1b68e79a43fd344659c9d63a39607a497bdea24e21f60b
  flops: 0
  bytes: 134217728
  compulsoryBytes:
    read: 67108864
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors
