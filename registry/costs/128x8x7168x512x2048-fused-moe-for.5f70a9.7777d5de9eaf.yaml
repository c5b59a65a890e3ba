apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x8x7168x512x2048-fused-moe-forward-scoring-func-softmax-bf16-tileops-cost
spec:
  workloadDigest: sha256:ef7b3a97b7abcd6e3784c6781c5e78e0a91a120e5a45304d87689ad2c5bf419c
  flops: 360777252864
  bytes: 11289231360
  compulsoryBytes:
    read: 11281891328
    written: 7340032
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
