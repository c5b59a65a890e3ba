apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-sampling-llama-3-decode-batch-1-cost
spec:
  workloadDigest: sha256:5e50729f3a834b19e0d225cf0d1b0e36fe3043effc2047df65974dd7fc6559b6
  flops: 256512
  bytes: 513028
  compulsoryBytes:
    read: 0
    written: 4
  dtype: fp32
  method: the formula 2 * batch * vocab, and the sizes of the tensors that a call touches
