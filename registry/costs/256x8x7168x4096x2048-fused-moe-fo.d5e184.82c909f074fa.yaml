apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8x7168x4096x2048-fused-moe-forward-scoring-func-sigmoid-bf16-tileops-cost
spec:
  workloadDigest: sha256:37829cb7e7c58ece00a8f3fcf551598f3bd68c2be4478b6a13246aaba14ffa93
  flops: 2886218022912
  bytes: 22670213120
  compulsoryBytes:
    read: 22611492864
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
