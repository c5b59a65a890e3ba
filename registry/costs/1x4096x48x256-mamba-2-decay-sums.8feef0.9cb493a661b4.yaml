apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops-cost
spec:
  workloadDigest: sha256:6d96f41a179f4aa442b1b345a3d892fbc599502601ceb5cd802033843ced90cf
  flops: 0
  bytes: 1966464
  compulsoryBytes:
    read: 786816
    written: 1179648
  dtype: fp32
  method: the sizes of its tensors
