apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops-cost
spec:
  workloadDigest: sha256:4fa12dc16bc876919a546a6d3623479f41d39383e482a6c92a9e84c801625788
  flops: 17179869184
  bytes: 142606592
  compulsoryBytes:
    read: 75497728
    written: 67108864
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * head_dim * state_dim FLOPs
