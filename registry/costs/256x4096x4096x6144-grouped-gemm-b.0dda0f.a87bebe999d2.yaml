apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x4096x4096x6144-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:9d7de654b9b3c9390dcfeaf20dc4a270bbb5a675801cd670595075510aad25e4
  flops: 52776558133248
  bytes: 34359738368
  compulsoryBytes:
    read: 25769803776
    written: 8589934592
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
