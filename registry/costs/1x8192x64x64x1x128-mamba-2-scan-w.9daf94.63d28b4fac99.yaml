apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-fp16-tileops-cost
spec:
  workloadDigest: sha256:0c1d6f1d7386383ed3fbb46b7ec3fcdbd530b2295314af069b4f94f6e0b9ca64
  flops: 17179869184
  bytes: 142606848
  compulsoryBytes:
    read: 75497984
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
