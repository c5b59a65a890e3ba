apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x32768x80x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops-cost
spec:
  workloadDigest: sha256:152662fbba95fff07b40fca861f4e1b5d27c22f64b7e5062ad944bdb288f27be
  flops: 0
  bytes: 52429440
  compulsoryBytes:
    read: 20972160
    written: 31457280
  dtype: fp32
  method: the sizes of its tensors
