apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x7168x8x256-moe-permutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:3b6b72384fa1d432dbc6a781e2aa2e444534b7450dcbbf642093b317af8dc0ce
  flops: 0
  bytes: 4129792
  compulsoryBytes:
    read: 459776
    written: 3670016
  dtype: bf16
  method: the sizes of its tensors
