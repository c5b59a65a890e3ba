apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x48x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:a318f96b80a78385d747fce4ed30c8e847de829015907fdc49604f696e8c8f9f
  flops: 412316860416
  bytes: 6469189632
  compulsoryBytes:
    read: 4857004032
    written: 1612185600
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
