apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-cross-entropy-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:42271c38f58cf7f724cea6fdfa739434c7f99b5c10087be7d9b6bc6f94360ac3
  flops: 393216
  bytes: 262404
  compulsoryBytes:
    read: 131328
    written: 131076
  dtype: bf16
  method: the formula 6 * tokens * vocab, and the sizes of the tensors that a call touches
