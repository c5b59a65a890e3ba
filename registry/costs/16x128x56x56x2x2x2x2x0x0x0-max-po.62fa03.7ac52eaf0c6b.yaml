apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x56x56x2x2x2x2x0x0x0-max-pooling-2d-fp32-tileops-cost
spec:
  workloadDigest: sha256:cac63f7c63ae6e7d83652917341130d19537105c753787e3f7076f037992ac2d
  flops: 0
  bytes: 32112640
  compulsoryBytes:
    read: 25690112
    written: 6422528
  dtype: fp32
  method: the sizes of its tensors
