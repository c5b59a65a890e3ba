apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x48x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:29ea0080f052a2f0b78eddf21033dfa37669513d52b3a48fb55d733f466626db
  flops: 412316860416
  bytes: 6469189632
  compulsoryBytes:
    read: 4857004032
    written: 1612185600
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
