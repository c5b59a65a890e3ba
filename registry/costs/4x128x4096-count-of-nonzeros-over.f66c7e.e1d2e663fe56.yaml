apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 4x128x4096-count-of-nonzeros-over-each-row-of-all-batches-fp16-tileops-cost
spec:
  workloadDigest: sha256:269c3afd16da90b88808eeffdbcefb9c2797c0231fdae60c650900569d0fbee3
  flops: 0
  bytes: 4195328
  compulsoryBytes:
    read: 4194304
    written: 1024
  dtype: fp16
  method: the sizes of its tensors
