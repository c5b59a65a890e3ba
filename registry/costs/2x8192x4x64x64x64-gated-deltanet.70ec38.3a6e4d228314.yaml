apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x8192x4x64x64x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:68e4f7c9a5701a7fa00f66113d5e50b716515d69c1050a6017fa1b01b97e5702
  flops: 1073741824
  bytes: 33816576
  compulsoryBytes:
    read: 25427968
    written: 8388608
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
