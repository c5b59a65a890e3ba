apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-attention-decode-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:b48247461edbf4affa92f7d0872f48b80c8fe0fc245f912dcedce15a17e7ea71
  flops: 906240
  bytes: 455192
  compulsoryBytes:
    read: 454152
    written: 1024
  dtype: bf16
  method: the formula 4 * cached * heads * head_dim, and the sizes of the tensors that a call touches
