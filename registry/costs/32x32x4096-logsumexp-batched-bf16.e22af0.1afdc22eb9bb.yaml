apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32x4096-logsumexp-batched-bf16-tileops-cost
spec:
  workloadDigest: sha256:55e9a0e295c5290212cfa54a10f644f408a78a8d1655604897f28c530ff3ed56
  flops: 0
  bytes: 8390656
  compulsoryBytes:
    read: 8388608
    written: 2048
  dtype: bf16
  method: the sizes of its tensors
