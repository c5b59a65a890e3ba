apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x128x64x32768-mla-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:59610f47516b114f20bbe159305b16c0d28f60ce8d6bdf03af84e16572452773
  flops: 10737418240
  bytes: 50659328
  compulsoryBytes:
    read: 50528256
    written: 131072
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
