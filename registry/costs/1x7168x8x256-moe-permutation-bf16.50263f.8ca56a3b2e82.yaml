apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x7168x8x256-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:2986e8eebcf7a7c574d5bdcd8bc5c40fb29a33adb5ae80b3d62aee63e7252664
  flops: 0
  bytes: 129056
  compulsoryBytes:
    read: 14368
    written: 114688
  dtype: bf16
  method: the sizes of its tensors
