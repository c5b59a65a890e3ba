apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 128x7168x2048-gemm-block-scaled-fp8-tileops-cost
spec:
  workloadDigest: sha256:40e109b9c1c37ad1b0c0f3e47b98b63bddb12d5f3ff204b5b6edafed53667218
  flops: 3758096384
  bytes: 17244160
  compulsoryBytes:
    read: 15409152
    written: 1835008
  dtype: fp8_e4m3
  method: the sizes of its tensors, and 2 * m * n * k FLOPs
