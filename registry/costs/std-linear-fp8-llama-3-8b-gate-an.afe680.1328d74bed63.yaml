apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-llama-3-8b-gate-and-up-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:e3ad44e50ec4b56a25a602fcde71476cdd78faf25fe3dc758d567fceca269c78
  flops: 962072674304
  bytes: 369229824
  compulsoryBytes:
    read: 134348800
    written: 234881024
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
