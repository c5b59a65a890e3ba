apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x256-mamba-2-decay-sums-fp16-tileops-cost
spec:
  workloadDigest: sha256:5bb32c0153474f175bc25f5e18f5c35f8cbe3a682a16dce83804ed4b0c535a39
  flops: 0
  bytes: 1966272
  compulsoryBytes:
    read: 786624
    written: 1179648
  dtype: fp32
  method: the sizes of its tensors
