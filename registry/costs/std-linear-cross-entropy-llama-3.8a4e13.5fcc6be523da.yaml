apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-cross-entropy-llama-3-8b-training-4096-tokens-cost
spec:
  workloadDigest: sha256:57a76c1c827f855ced0ad5a7995f8ab24c1a93e9745d5dc74db978bc695ab0b3
  flops: 12910671691776
  bytes: 2168487940
  compulsoryBytes:
    read: 1084260352
    written: 1084227588
  dtype: bf16
  method: the formula 6 * tokens * hidden * vocab, and the sizes of the tensors that a call touches
