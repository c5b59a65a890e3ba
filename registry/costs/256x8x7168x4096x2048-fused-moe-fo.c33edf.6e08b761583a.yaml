apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops-cost
spec:
  workloadDigest: sha256:0a3ab37f5e1b96656453f2afed7b51e44a49df0edcddddd07ecb6657faa419dc
  flops: 2886218022912
  bytes: 22666280960
  compulsoryBytes:
    read: 22607560704
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
