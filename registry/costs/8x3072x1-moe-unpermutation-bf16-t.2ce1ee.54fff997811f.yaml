apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x3072x1-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:72f19547d599f1821b56a1e034f1b3c64166125f880df48b4a134adcb8654b07
  flops: 0
  bytes: 55360
  compulsoryBytes:
    read: 49216
    written: 6144
  dtype: bf16
  method: the sizes of its tensors
