apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-fp16-tileops-cost
spec:
  workloadDigest: sha256:ca78c7b300490db60e849351f040b5370c74d39121e960ff4c19188156804825
  flops: 17179869184
  bytes: 140509440
  compulsoryBytes:
    read: 73400576
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
