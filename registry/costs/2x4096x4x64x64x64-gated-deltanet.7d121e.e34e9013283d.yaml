apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4096x4x64x64x64-gated-deltanet-bf16-tileops-cost
spec:
  workloadDigest: sha256:c0222d22cd6669bc5eaacfb04aad4077b6d1f9de76b7911606fa009d30e4fb57
  flops: 536870912
  bytes: 16908288
  compulsoryBytes:
    read: 12713984
    written: 4194304
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
