apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-top-k-llama-3-logits-decode-batch-64-cost
spec:
  workloadDigest: sha256:22ab812a0b4771f46206930b191596debc2f72170c9e1b6753fe910b2c499a3b
  flops: 8208384
  bytes: 32871936
  compulsoryBytes:
    read: 32833536
    written: 38400
  dtype: fp32
  method: the formula rows * columns, and the sizes of the tensors that a call touches
