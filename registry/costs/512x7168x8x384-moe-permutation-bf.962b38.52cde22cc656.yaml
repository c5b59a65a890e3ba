apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 512x7168x8x384-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:f8c745eca09548ad72ed3288cd5bfbf2d955ed17cf975eda5b17b9df4b6df2ab
  flops: 0
  bytes: 66076672
  compulsoryBytes:
    read: 7356416
    written: 58720256
  dtype: bf16
  method: the sizes of its tensors
