apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-llama-3-8b-decode-batch-64-cost
spec:
  workloadDigest: sha256:a845be6034660b6d0cc461820936b14a571b83688a57b178b3c51e6eaf47dfb3
  flops: 4587520
  bytes: 5505024
  compulsoryBytes:
    read: 3670016
    written: 1835008
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
