apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x2048x4x64x64x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:e783220c33b18d758af0a46aea15fa960f8ac2a41170174caa7a02ffe35b54c6
  flops: 268435456
  bytes: 8454144
  compulsoryBytes:
    read: 6356992
    written: 2097152
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
