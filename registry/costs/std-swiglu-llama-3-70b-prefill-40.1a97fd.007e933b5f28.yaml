apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-llama-3-70b-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:39239892d0b0f4fd938a9271275fa6011d1c4e267bb7cb226baa803527d4b930
  flops: 587202560
  bytes: 704643072
  compulsoryBytes:
    read: 469762048
    written: 234881024
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
