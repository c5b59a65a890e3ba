apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-with-seq-idx-fp16-tileops-cost
spec:
  workloadDigest: sha256:b23dd70eafd7f86188cba547714a62994f8903c927f023e7a70b7700c8dd81e2
  flops: 3221225472
  bytes: 52576256
  compulsoryBytes:
    read: 27410432
    written: 25165824
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
