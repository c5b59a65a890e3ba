apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-moe-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:7fedc73c1effa71ebeb3e6166308f33ca4f9eb30e84278593847f280a02523e4
  flops: 1572864
  bytes: 205056
  compulsoryBytes:
    read: 200960
    written: 4096
  dtype: bf16
  method: the formula 6 * tokens * top_k * hidden * intermediate, and the sizes of the tensors that a call touches
