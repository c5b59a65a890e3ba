apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x128x128x64x4096-mla-decoding-fp16-tileops-cost
spec:
  workloadDigest: sha256:df27f68e8b3a40c2bb55154bb092340f088b573dd96992a8e3e58ca7f59e7ca3
  flops: 10737418240
  bytes: 52953088
  compulsoryBytes:
    read: 51904512
    written: 1048576
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
