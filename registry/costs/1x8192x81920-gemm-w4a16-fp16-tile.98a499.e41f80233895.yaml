apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x81920-gemm-w4a16-fp16-tileops-cost
spec:
  workloadDigest: sha256:1149c5c25d45c7811f24aab8ea6fb430ba6c2e7fb65630d724e1fefde5ffaa52
  flops: 1342177280
  bytes: 335724544
  compulsoryBytes:
    read: 335708160
    written: 16384
  dtype: fp16
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
