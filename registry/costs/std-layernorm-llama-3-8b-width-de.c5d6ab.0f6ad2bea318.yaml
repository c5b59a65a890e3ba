apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-llama-3-8b-width-decode-batch-64-cost
spec:
  workloadDigest: sha256:a35adae16348d948c8b5b641f769fdccc12af366456f78bd2ede3a9e4cb04242
  flops: 1835008
  bytes: 1064960
  compulsoryBytes:
    read: 540672
    written: 524288
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 64
      h: 4096
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
