apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x4096-any-bool-tileops-cost
spec:
  workloadDigest: sha256:76ef8cb9af7c5a80068a9af4749b9a3689c39545196684b8eeb3ec5b20d5abf4
  flops: 0
  bytes: 131104
  compulsoryBytes:
    read: 131072
    written: 32
  dtype: bool
  method: the sizes of its tensors
