apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x48x64x128x1-mamba-2-decoding-fp16-tileops-cost
spec:
  workloadDigest: sha256:75c0ff5b4878f990d9dff89e64ef0c6b4348245fc8c2b8955ed8a50af19212d6
  flops: 0
  bytes: 103235584
  compulsoryBytes:
    read: 52510720
    written: 50724864
  dtype: fp16
  method: the sizes of its tensors
