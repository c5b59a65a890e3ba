apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-add-rmsnorm-llama-3-8b-decode-batch-64-cost
spec:
  workloadDigest: sha256:343db844280f97adc75d4b0a19e9da1ce3b75c10f13cbc57e1106755fd015a03
  flops: 1310720
  bytes: 2105344
  compulsoryBytes:
    read: 1056768
    written: 1048576
  dtype: bf16
  method: the formula 5 * tokens * hidden, and the sizes of the tensors that a call touches
