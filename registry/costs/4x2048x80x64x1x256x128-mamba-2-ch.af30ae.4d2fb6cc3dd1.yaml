apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x2048x80x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops-cost
spec:
  workloadDigest: sha256:14b9b12db6e90407bc68388983339051011b73ebaea41c5e64d5599d15b90282
  flops: 10737418240
  bytes: 261881856
  compulsoryBytes:
    read: 177995776
    written: 83886080
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
