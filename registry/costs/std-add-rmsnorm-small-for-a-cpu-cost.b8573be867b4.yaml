apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:d056300e94b0c7a9750661ea8c9ef8104205b70465dcbf35f7178fbc7cfff1c3
  flops: 327680
  bytes: 526336
  compulsoryBytes:
    read: 264192
    written: 262144
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
