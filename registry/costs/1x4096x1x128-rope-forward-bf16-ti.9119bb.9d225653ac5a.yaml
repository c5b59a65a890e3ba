apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x1x128-rope-forward-bf16-tileops-cost
spec:
  workloadDigest: sha256:ea5177acd17df3861ebd495aa036f67f6939359d28590a420e950863cb8245f3
  flops: 0
  bytes: 2097152
  compulsoryBytes:
    read: 1048576
    written: 1048576
  dtype: bf16
  method: the sizes of its tensors
