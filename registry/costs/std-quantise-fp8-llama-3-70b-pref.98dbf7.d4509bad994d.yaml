apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-llama-3-70b-prefill-8192-tokens-cost
spec:
  workloadDigest: sha256:240bd80de1584481cfa3dcd0369ba3470b45ea8f5b07159ee4b2b5e66fd41592
  flops: 201326592
  bytes: 201359360
  compulsoryBytes:
    read: 134217728
    written: 67141632
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
