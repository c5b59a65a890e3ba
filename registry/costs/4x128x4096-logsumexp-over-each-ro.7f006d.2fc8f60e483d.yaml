apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-logsumexp-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:191ad5f5ebd34cda2b38a0954eec17a53fe0979bae282969c30cb7a0d81e10e7
  flops: 0
  bytes: 4194560
  compulsoryBytes:
    read: 4194304
    written: 256
  dtype: fp16
  method: the sizes of its tensors
