apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-top-k-llama-3-logits-decode-batch-1-cost
spec:
  workloadDigest: sha256:eefe6b6c3f1030d743db8ad6d29f806a66b33907e4478b065e9a8ae76b2c5a43
  flops: 128256
  bytes: 513624
  compulsoryBytes:
    read: 513024
    written: 600
  dtype: fp32
  method: the formula rows * columns, and the sizes of the tensors that a call touches
