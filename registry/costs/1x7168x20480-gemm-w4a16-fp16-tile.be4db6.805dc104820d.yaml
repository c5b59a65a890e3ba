apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x7168x20480-gemm-w4a16-fp16-tileops-cost
spec:
  workloadDigest: sha256:93c663c372d805006a405ee56c206227e9f9051da4a2801986fa30110c4ff2e8
  flops: 293601280
  bytes: 73455616
  compulsoryBytes:
    read: 73441280
    written: 14336
  dtype: fp16
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
