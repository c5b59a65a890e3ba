apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x55x57x7x7-adaptive-average-pooling-2d-bf16-tileops-cost
spec:
  workloadDigest: sha256:586f1e4a749dae0c5d6f0aefd40f0b8fd5896b9808ea88c92044d823601209e3
  flops: 0
  bytes: 815104
  compulsoryBytes:
    read: 802560
    written: 12544
  dtype: bf16
  method: the sizes of its tensors
