apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-moe-deepseek-v3-on-one-of-8-gpus-decode-batch-256-cost
spec:
  workloadDigest: sha256:83210601bf1e017dd4c79de942d6aa3932d5255bf955942d08cb4efb3b675d2f
  flops: 22548578304
  bytes: 2825928704
  compulsoryBytes:
    read: 2822258688
    written: 3670016
  dtype: bf16
  method: the formula 6 * tokens * top_k * hidden * intermediate, and the sizes of the tensors that a call touches
