apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x8192x4x64x64x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:70c8e1f7909bb003a04c7fb0f4511d6b1d62fe0734ebbe4bf67efea32354f5f6
  flops: 1073741824
  bytes: 33816576
  compulsoryBytes:
    read: 25427968
    written: 8388608
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
