apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-fp8-llama-3-8b-gate-and-up-decode-batch-1-cost
spec:
  workloadDigest: sha256:fd086a28ca01b6e142226e7a675702404544dda56ee14c7e283d9643ecc30226
  flops: 234881024
  bytes: 117616644
  compulsoryBytes:
    read: 117559300
    written: 57344
  dtype: fp8_e4m3
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
