apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x32x128-rope-forward-yarn-scaling-fp16-tileops-cost
spec:
  workloadDigest: sha256:c7af6efdab38287acb020f83e13fd98145c9ae245870843b9adc4604bb43030a
  flops: 0
  bytes: 134217728
  compulsoryBytes:
    read: 67108864
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors
