apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x1024x4096x1024-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:c2ddb01b4f3b29a7ba51f612b4d1098734ce2ed16cd4cf957268e57a0bba027b
  flops: 4398046511104
  bytes: 9663676416
  compulsoryBytes:
    read: 5368709120
    written: 4294967296
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
