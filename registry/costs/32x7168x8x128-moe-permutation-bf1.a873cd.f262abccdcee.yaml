apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x7168x8x128-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:94e0525766f6521e8d49847793dff48c3f47fc4c880949ce5f918bf279c9f655
  flops: 0
  bytes: 4129792
  compulsoryBytes:
    read: 459776
    written: 3670016
  dtype: bf16
  method: the sizes of its tensors
