apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x55x57x7x7-adaptive-max-pooling-2d-with-indices-bf16-tileops-cost
spec:
  workloadDigest: sha256:8ea1ac5417921d953ff1aeff8cc7f5ec4fcc709e28b22a862d911b848ef4246b
  flops: 0
  bytes: 865280
  compulsoryBytes:
    read: 802560
    written: 62720
  dtype: bf16
  method: the sizes of its tensors
