apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x48x128x128-deltanet-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:835fe00de0acae43c3f82dbe5e2a2bd73a38dc991430a1f4ac25ee0be0c8194f
  flops: 0
  bytes: 3194976
  compulsoryBytes:
    read: 1609824
    written: 1585152
  dtype: bf16
  method: the sizes of its tensors
