apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x2048x4096x6144-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:03ef56f4a93cb77629a9258a1281228d8185de5897a3c3134f8fef2daa6f8853
  flops: 26388279066624
  bytes: 23622320128
  compulsoryBytes:
    read: 19327352832
    written: 4294967296
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
