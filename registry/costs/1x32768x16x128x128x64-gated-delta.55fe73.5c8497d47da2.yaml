apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x32768x16x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:251955230a4ba86a4dd8668fb1a48e0f0560ef51546dae1a242c349243966aa9
  flops: 34359738368
  bytes: 539492352
  compulsoryBytes:
    read: 404750336
    written: 134742016
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
