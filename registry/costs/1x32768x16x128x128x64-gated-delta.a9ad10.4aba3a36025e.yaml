apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x16x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:bd76a6f4d7745e5ea1a8a7311843fceedec505502fa6284ffe06feb6cb269c34
  flops: 34359738368
  bytes: 539492352
  compulsoryBytes:
    read: 404750336
    written: 134742016
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
