apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x4096x6144x2048-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:d45c2e2328bdc9727afb565b13491f5c67e3a1ece36bcfe7950859e4cee891cf
  flops: 26388279066624
  bytes: 23622320128
  compulsoryBytes:
    read: 10737418240
    written: 12884901888
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
