apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x8x7168x512x2048-fused-moe-forward-routed-bf16-tileops-cost
spec:
  workloadDigest: sha256:894fcb75c7f3676ecc60710d1485aec41a363e8620b7c7301d7d888fced5b0ab
  flops: 360777252864
  bytes: 11289001984
  compulsoryBytes:
    read: 11281661952
    written: 7340032
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
