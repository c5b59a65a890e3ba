apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x3072x512-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:a81b777e436ac9716247eeabe4287a06f41f6bdd9e266abeb535bf7189b00524
  flops: 0
  bytes: 28344320
  compulsoryBytes:
    read: 25198592
    written: 3145728
  dtype: bf16
  method: the sizes of its tensors
