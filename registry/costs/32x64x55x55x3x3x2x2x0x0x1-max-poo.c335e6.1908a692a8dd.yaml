apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x64x55x55x3x3x2x2x0x0x1-max-pooling-2d-with-indices-fp32-tileops-cost
spec:
  workloadDigest: sha256:25587bcb42fdadd6090dd6188a4fb9c2e55161d9396a394f1b07fa7f87bda93f
  flops: 0
  bytes: 42696704
  compulsoryBytes:
    read: 24780800
    written: 17915904
  dtype: fp32
  method: the sizes of its tensors
