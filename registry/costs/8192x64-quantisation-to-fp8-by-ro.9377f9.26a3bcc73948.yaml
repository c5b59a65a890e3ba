apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8192x64-quantisation-to-fp8-by-row-bf16-tileops-cost
spec:
  workloadDigest: sha256:c74c77e8611205cd3d96875c52954b7768349705c622a14dd91e4dda35e2ac86
  flops: 0
  bytes: 1605632
  compulsoryBytes:
    read: 1048576
    written: 557056
  dtype: bf16
  method: the sizes of its tensors
