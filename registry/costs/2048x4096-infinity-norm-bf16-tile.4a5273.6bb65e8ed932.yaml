apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2048x4096-infinity-norm-bf16-tileops-cost
spec:
  workloadDigest: sha256:b346bbfbf6285c3d92d87bf85ddaf91e57ccb29f32a5fe67428d436e865e96bb
  flops: 0
  bytes: 16781312
  compulsoryBytes:
    read: 16777216
    written: 4096
  dtype: bf16
  method: the sizes of its tensors
