apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:d7e4a1026281cd9e40f923e0a89a1ce0c43c69aef70aeab9f95ff89d611bb14d
  flops: 1073741824
  bytes: 33685504
  compulsoryBytes:
    read: 25296896
    written: 8388608
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
