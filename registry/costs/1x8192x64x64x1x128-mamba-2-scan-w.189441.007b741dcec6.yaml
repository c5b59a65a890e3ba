apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-fp16-tileops-cost
spec:
  workloadDigest: sha256:3f552d7325c9dede69de11cc5b3c37e4032adba2e753e4d34cbbf2b837612271
  flops: 17179869184
  bytes: 140509696
  compulsoryBytes:
    read: 73400832
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
