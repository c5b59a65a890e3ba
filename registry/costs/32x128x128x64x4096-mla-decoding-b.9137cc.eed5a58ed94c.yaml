apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 32x128x128x64x4096-mla-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:db3ef6cf9d0139e99bdb2155d903e034f92d6ac053374d7666d2ebdff55cbb12
  flops: 10737418240
  bytes: 52953088
  compulsoryBytes:
    read: 51904512
    written: 1048576
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
