apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 16x128x128x64x4096-mla-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:3af714fceb27fdfdbf181f9e2512422cecfed807570eaaf167ead7c7b1777eef
  flops: 5368709120
  bytes: 26476544
  compulsoryBytes:
    read: 25952256
    written: 524288
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * heads * seq_len * (2 * head_dim + rope_dim) FLOPs
