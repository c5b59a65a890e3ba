apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:c9adcb23e86924875f49fdbdab61732b68f522c2725524a5b4dde8fef19338bb
  flops: 536870912
  bytes: 16842752
  compulsoryBytes:
    read: 12648448
    written: 4194304
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
