apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-cross-entropy-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:65a08c996db1b887616095f55ceb91053b39f68bd2fc24b73d8340fc3bd87acc
  flops: 3145728
  bytes: 73988
  compulsoryBytes:
    read: 37120
    written: 36868
  dtype: bf16
  method: the formula 6 * tokens * hidden * vocab, and the sizes of the tensors that a call touches
