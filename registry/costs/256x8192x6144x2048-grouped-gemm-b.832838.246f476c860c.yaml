apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8192x6144x2048-grouped-gemm-bf16-tileops-cost
spec:
  workloadDigest: sha256:5ccf60e6792c441bec2175fd489008687bfb63359cc29f2a3de55a881eeedf9a
  flops: 52776558133248
  bytes: 40802189312
  compulsoryBytes:
    read: 15032385536
    written: 25769803776
  dtype: bf16
  method: the sizes of its tensors, and 2 * experts * m * n * k FLOPs
