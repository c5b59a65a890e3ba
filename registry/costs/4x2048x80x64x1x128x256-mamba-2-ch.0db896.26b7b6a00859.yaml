apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x2048x80x64x1x128x256-mamba-2-chunk-states-bf16-tileops-cost
spec:
  workloadDigest: sha256:b4728301adeced7e267947697ec6204f253ca32ad41f78e5462b15a2f2543838
  flops: 10737418240
  bytes: 173801472
  compulsoryBytes:
    read: 89915392
    written: 83886080
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
