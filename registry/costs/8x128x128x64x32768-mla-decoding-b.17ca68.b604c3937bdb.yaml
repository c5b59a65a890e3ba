apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x128x128x64x32768-mla-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:786fe500a209a4d41c1d7fde17c22d529dfc8528816dc3dc11fbf6b75bb9fea8
  flops: 21474836480
  bytes: 101318656
  compulsoryBytes:
    read: 101056512
    written: 262144
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
