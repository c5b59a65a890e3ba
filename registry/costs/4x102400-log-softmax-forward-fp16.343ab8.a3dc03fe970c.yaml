apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x102400-log-softmax-forward-fp16-tileops-cost
spec:
  workloadDigest: sha256:e05a87f794180429d4fbefc5f262d15c521dc8461d0dafa6f1c192fe8d630e38
  flops: 0
  bytes: 1638400
  compulsoryBytes:
    read: 819200
    written: 819200
  dtype: fp16
  method: the sizes of its tensors
