apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x7168x512-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:5255e88b7fe0f9ba1d3eb579a5169f4f06dbdafb3c187499f18c091d05c626ba
  flops: 0
  bytes: 66093056
  compulsoryBytes:
    read: 58753024
    written: 7340032
  dtype: bf16
  method: the sizes of its tensors
