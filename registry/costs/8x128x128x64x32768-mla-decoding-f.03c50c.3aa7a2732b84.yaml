apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x128x128x64x32768-mla-decoding-fp16-tileops-cost
spec:
  workloadDigest: sha256:1b9fbd8a1a4d5bb5b0e4012eaf16b3d6d12982770389d0d6d249b297c7c1ebfe
  flops: 21474836480
  bytes: 101318656
  compulsoryBytes:
    read: 101056512
    written: 262144
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
