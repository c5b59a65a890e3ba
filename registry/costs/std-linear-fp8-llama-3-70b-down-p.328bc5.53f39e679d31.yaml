apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-llama-3-70b-down-prefill-4096-tokens-cost
spec:
  workloadDigest: sha256:5363b5453eaf39e9a7caafab50c40c330e1c787059487222b875adbabe01c183
  flops: 1924145348608
  bytes: 419479552
  compulsoryBytes:
    read: 352370688
    written: 67108864
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
