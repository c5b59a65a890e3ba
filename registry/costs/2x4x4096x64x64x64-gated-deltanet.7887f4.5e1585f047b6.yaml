apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-gated-deltanet-backward-bf16-tileops-cost
spec:
  workloadDigest: sha256:908772dc04d40ed9844cffaf8ea63b34e735372c272b03b031bc0ea78ea79d73
  flops: 536870912
  bytes: 29622272
  compulsoryBytes:
    read: 16908288
    written: 12713984
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
