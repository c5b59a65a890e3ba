apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:eac876635fdd9571ea574ed06ffcf583e70d7d388a66bccb023d9f02f97c2c72
  flops: 536870912
  bytes: 16842752
  compulsoryBytes:
    read: 12648448
    written: 4194304
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
