apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:c50f130d2a3004abedf25a644203cfe10ada4147691573362c47b647e6b9e090
  flops: 536870912
  bytes: 29491200
  compulsoryBytes:
    read: 16842752
    written: 12648448
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
