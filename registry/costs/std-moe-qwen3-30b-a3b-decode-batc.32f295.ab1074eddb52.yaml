apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-moe-qwen3-30b-a3b-decode-batch-128-cost
spec:
  workloadDigest: sha256:c893f4c1177133e45a186fa79629b88d20d4f88e0e5366962bb03010fd5af5b3
  flops: 9663676416
  bytes: 1209016320
  compulsoryBytes:
    read: 1208492032
    written: 524288
  dtype: bf16
  method: the formula 6 * tokens * top_k * hidden * intermediate, and the sizes of the tensors that a call touches
