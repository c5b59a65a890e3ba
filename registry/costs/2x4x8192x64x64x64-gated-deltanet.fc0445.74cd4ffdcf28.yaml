apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x8192x64x64x64-gated-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:5ce7632c29bc27d2413e0f1d11a12b629149cffaf0118bcd0ee8e1f7c8bbd14c
  flops: 1073741824
  bytes: 59244544
  compulsoryBytes:
    read: 33816576
    written: 25427968
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
