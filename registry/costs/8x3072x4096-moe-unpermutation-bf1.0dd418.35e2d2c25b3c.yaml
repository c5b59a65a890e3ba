apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x3072x4096-moe-unpermutation-bf16-tileops-cost
spec:
  workloadDigest: sha256:359bbc398f095dc1e2fa24134642e5670c78c524b4ba7a38a8a2fcb9f5c82833
  flops: 0
  bytes: 226754560
  compulsoryBytes:
    read: 201588736
    written: 25165824
  dtype: bf16
  method: the sizes of its tensors
