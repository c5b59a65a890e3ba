apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-decode-llama-3-70b-decode-batch-32-context-8192-cost
spec:
  workloadDigest: sha256:64a5bb00a7d50ae628eb6f5c301f14199b3824df4be0c498d5f3df1e572d3a37
  flops: 6418857984
  bytes: 803410048
  compulsoryBytes:
    read: 802881664
    written: 524288
  dtype: bf16
  method: the formula 4 * cached * heads * head_dim, and the sizes of the tensors that a call touches
