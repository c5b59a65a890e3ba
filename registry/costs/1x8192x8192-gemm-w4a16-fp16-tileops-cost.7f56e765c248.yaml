apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x8192-gemm-w4a16-fp16-tileops-cost
spec:
  workloadDigest: sha256:9b313a075d37cc0df9e900c7907da8211a6a70f56ef98e4acf605d097c0f4956
  flops: 134217728
  bytes: 33587200
  compulsoryBytes:
    read: 33570816
    written: 16384
  dtype: fp16
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
