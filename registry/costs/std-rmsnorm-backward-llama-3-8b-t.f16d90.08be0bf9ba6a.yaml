apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-backward-llama-3-8b-training-8192-tokens-cost
spec:
  workloadDigest: sha256:f23d99349ef17bf002be8a030ca1f5af75f28627e3ba9d9014295c7e3127cd0a
  flops: 301989888
  bytes: 201375744
  compulsoryBytes:
    read: 134258688
    written: 67117056
  dtype: bf16
  method: the formula 9 * tokens * hidden, and the sizes of the tensors that a call touches
