apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x32768-any-bool-tileops-cost
spec:
  workloadDigest: sha256:6a289e39dec185fc42960f1667f01806ab1c67b17a21accede22bf6b96f62b44
  flops: 0
  bytes: 1048608
  compulsoryBytes:
    read: 1048576
    written: 32
  dtype: bool
  method: the sizes of its tensors
