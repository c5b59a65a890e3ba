apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x3072x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:07e852a47fecf494d642c9f32dea6da120d01570aa77ac67db27af3288b4ff7b
  flops: 0
  bytes: 55328
  compulsoryBytes:
    read: 6176
    written: 49152
  dtype: bf16
  method: the sizes of its tensors
