apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-top-k-qwen3-logits-decode-batch-256-cost
spec:
  workloadDigest: sha256:01dd6d85e1cf1a66dfaacc095c2dc597d0642c15eaa470bf39516c1b748cfe10
  flops: 38895616
  bytes: 155643904
  compulsoryBytes:
    read: 155582464
    written: 61440
  dtype: fp32
  method: the formula rows * columns, and the sizes of the tensors that a call touches
