apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:2f8e7428382058cbf80006ae403de2510e91b25e6cb9302d24d674fdd9f1b087
  flops: 2147483648
  bytes: 117964800
  compulsoryBytes:
    read: 67371008
    written: 50593792
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
