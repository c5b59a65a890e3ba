apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-gated-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:a0a4d5f2f1118d89d45c5243c81f02f3fc4c1f53056ea6999e1dcb6d15a3f05b
  flops: 536870912
  bytes: 29622272
  compulsoryBytes:
    read: 16908288
    written: 12713984
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
