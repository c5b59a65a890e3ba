apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x7168x8x256-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:0fc2a679df63ad8be6dd247f1f36e764e545811ce01c9252c8f138633678df91
  flops: 0
  bytes: 66076672
  compulsoryBytes:
    read: 7356416
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors
