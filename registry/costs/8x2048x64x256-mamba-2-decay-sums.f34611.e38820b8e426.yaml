apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x2048x64x256-mamba-2-decay-sums-with-dt-bias-bf16-tileops-cost
spec:
  workloadDigest: sha256:aed30b6e04a3f0c2fb35d1477d3420efb460776ac18fe511d2fbfd1c23bc8df9
  flops: 0
  bytes: 10486272
  compulsoryBytes:
    read: 4194816
    written: 6291456
  dtype: fp32
  method: the sizes of its tensors
