apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x8x28x28x2x3x3x2x2x2x1x1x1x1-average-pooling-3d-count-include-pad-false-fp16-tileops-cost
spec:
  workloadDigest: sha256:40f47a3e40da4ca912e19d0c626d5e95e81b59d66dd0b97531faae103a1149db
  flops: 0
  bytes: 1893632
  compulsoryBytes:
    read: 1605632
    written: 288000
  dtype: fp16
  method: the sizes of its tensors
