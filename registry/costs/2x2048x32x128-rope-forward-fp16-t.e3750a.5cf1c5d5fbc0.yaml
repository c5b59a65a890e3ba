apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x32x128-rope-forward-fp16-tileops-cost
spec:
  workloadDigest: sha256:6915ee1cc25f61d1af0e84b0b31181c241585e0630762413eee29cc19c8f2873
  flops: 0
  bytes: 67108864
  compulsoryBytes:
    read: 33554432
    written: 33554432
  dtype: fp16
  method: the sizes of its tensors
