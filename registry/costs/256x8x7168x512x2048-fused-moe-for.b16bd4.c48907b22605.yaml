apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8x7168x512x2048-fused-moe-forward-routed-bf16-tileops-cost
spec:
  workloadDigest: sha256:b895556a65446f77f0e37a92648bdb418825dcd96d3986de4f26ebb30f61b220
  flops: 360777252864
  bytes: 22563291136
  compulsoryBytes:
    read: 22555951104
    written: 7340032
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
