apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x1024x4096x6144-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:7debe908ca9881a4f65cf10c833d5fe1ca4f6fb57ec5b612bd01519c0355a3dc
  flops: 13194139533312
  bytes: 18253611008
  compulsoryBytes:
    read: 16106127360
    written: 2147483648
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
