apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4096x128-quantisation-to-fp8-by-row-fp32-tileops-cost
spec:
  workloadDigest: sha256:7b3c4691d8ba8259cc30fcbe06eae3d32c5c88322ae2d861ae5d8671f485986a
  flops: 0
  bytes: 2637824
  compulsoryBytes:
    read: 2097152
    written: 540672
  dtype: fp32
  method: the sizes of its tensors
