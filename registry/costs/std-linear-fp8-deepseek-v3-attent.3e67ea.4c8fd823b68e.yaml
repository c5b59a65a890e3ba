apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-deepseek-v3-attention-output-decode-batch-128-cost
spec:
  workloadDigest: sha256:2fabe04ecf488a1399dd6cbdf8a44f1dbb5b9ebc20ad2e70687e3cbed9f8260b
  flops: 30064771072
  bytes: 121401856
  compulsoryBytes:
    read: 119566848
    written: 1835008
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
