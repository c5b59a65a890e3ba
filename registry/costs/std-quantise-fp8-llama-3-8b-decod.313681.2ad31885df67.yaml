apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-quantise-fp8-llama-3-8b-decode-batch-64-cost
spec:
  workloadDigest: sha256:e0f9529fdecf2c3d8b779a236af26413b402dc4e31b9f389adc07173a4945e52
  flops: 786432
  bytes: 786688
  compulsoryBytes:
    read: 524288
    written: 262400
  dtype: bf16
  method: the formula 3 * tokens * hidden, and the sizes of the tensors that a call touches
