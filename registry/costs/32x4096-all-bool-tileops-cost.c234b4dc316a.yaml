apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x4096-all-bool-tileops-cost
spec:
  workloadDigest: sha256:fff89d906d9908ea79184f9f49371908143fc36d6cf61bc59157bcc1a0ffb475
  flops: 0
  bytes: 131104
  compulsoryBytes:
    read: 131072
    written: 32
  dtype: bool
  method: the sizes of its tensors
