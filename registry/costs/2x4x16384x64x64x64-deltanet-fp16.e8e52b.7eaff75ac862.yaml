apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x16384x64x64x64-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:3176232a3336d388ca4e1ad76b8e6e607cbd55cd773816c49f8dce433bc6a71b
  flops: 2147483648
  bytes: 67371008
  compulsoryBytes:
    read: 50593792
    written: 16777216
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
