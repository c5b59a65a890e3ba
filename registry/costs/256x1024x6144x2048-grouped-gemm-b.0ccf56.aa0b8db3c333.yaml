apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x1024x6144x2048-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:0e17a0da2abdd99b955f969ebfee149e9ed22ec3fd86ee246494cd33ca91d5de
  flops: 6597069766656
  bytes: 10737418240
  compulsoryBytes:
    read: 7516192768
    written: 3221225472
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
