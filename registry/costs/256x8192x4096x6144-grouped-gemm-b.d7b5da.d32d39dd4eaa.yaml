apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8192x4096x6144-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:4c5aaecce3dc49ca5a7fea172df8bf2a36aece37c9b98a657a5672c6d44df31d
  flops: 105553116266496
  bytes: 55834574848
  compulsoryBytes:
    read: 38654705664
    written: 17179869184
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
