apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 256x8x7168x512x2048-fused-moe-forward-scoring-func-sigmoid-bf16-tileops-cost
spec:
  workloadDigest: sha256:d067a4df4d569d7c05981fe51f31141bd03b5933bcc60e7053539e43523c18c8
  flops: 360777252864
  bytes: 22563782656
  compulsoryBytes:
    read: 22556442624
    written: 7340032
  dtype: bf16
  method: the sizes of its tensors, and 6 * tokens * top_k * hidden * intermediate FLOPs
