apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x24x10x20x22x2x2x3x2x2x2x0x1x1x0-average-pooling-3d-divisor-override-7-bf16-tileops-cost
spec:
  workloadDigest: sha256:a23432637fdae0fa3c7e0e764bed2dc4685128cdcbd2fc522d3395a9acf0b3d4
  flops: 0
  bytes: 480480
  compulsoryBytes:
    read: 422400
    written: 58080
  dtype: bf16
  method: the sizes of its tensors
