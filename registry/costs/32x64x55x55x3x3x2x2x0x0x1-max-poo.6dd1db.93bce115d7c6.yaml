apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-fp16-tileops-cost
spec:
  workloadDigest: sha256:c8f6a0f17024867c30bb264ef7c4e2384b5dbbdf5d232be7c58752d3ad304335
  flops: 0
  bytes: 27320320
  compulsoryBytes:
    read: 12390400
    written: 14929920
  dtype: fp16
  method: the sizes of its tensors
