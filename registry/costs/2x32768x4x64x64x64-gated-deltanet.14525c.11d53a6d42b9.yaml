apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x32768x4x64x64x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:63c7c9811b29d9d7bdf1cf77f0dc2706d5cf5bf6e62f567da1bf02ed6c5e80ae
  flops: 4294967296
  bytes: 135266304
  compulsoryBytes:
    read: 101711872
    written: 33554432
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
