apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-variance-and-mean-bf16-tileops-cost
spec:
  workloadDigest: sha256:644a379839c11573f8266f935243f67aa8046496eb36d10233af423f56140753
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: bf16
  method: the sizes of its tensors
