apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-with-seq-idx-bf16-tileops-cost
spec:
  workloadDigest: sha256:4926d2134ca860904a0688d6b4f4d3643be70685548d6d94e3cb3b0e1b161d6d
  flops: 3221225472
  bytes: 52576256
  compulsoryBytes:
    read: 27410432
    written: 25165824
  dtype: bf16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
