apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops-cost
spec:
  workloadDigest: sha256:c180866bd556b0e543db5d2916652331efa04a7b0261b677875017dd22cdecf5
  flops: 2886218022912
  bytes: 11391991808
  compulsoryBytes:
    read: 11333271552
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
