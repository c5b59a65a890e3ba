apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x8x7168x4096x2048-fused-moe-forward-scoring-func-softmax-bf16-tileops-cost
spec:
  workloadDigest: sha256:8592698a644750e8a6963399cd399dd2e34355ba2d72b782e8380e306a3d0234
  flops: 2886218022912
  bytes: 11393826816
  compulsoryBytes:
    read: 11335106560
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
