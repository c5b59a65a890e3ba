apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:32c8f8fa01633de7a1ba8956f042f0e5b858dfe53e28bf950840a5873097cc3e
  flops: 1073741824
  bytes: 58982400
  compulsoryBytes:
    read: 33685504
    written: 25296896
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
