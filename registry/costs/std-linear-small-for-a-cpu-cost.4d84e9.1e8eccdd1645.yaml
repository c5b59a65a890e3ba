apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-linear-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:0614abba5bbc99c1bf9db8892ed133f7ce312629e0ec724b2dc8dbbf3e2d5c63
  flops: 4194304
  bytes: 172032
  compulsoryBytes:
    read: 163840
    written: 8192
  dtype: bf16
  problem:
    operation: linear
    axes:
      m: 32
      k: 512
      'n': 128
  method: the formula 2 * m * n * k, and the sizes of the tensors that a call touches
