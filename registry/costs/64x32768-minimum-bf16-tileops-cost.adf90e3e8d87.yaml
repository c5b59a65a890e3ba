apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 64x32768-minimum-bf16-tileops-cost
spec:
  workloadDigest: sha256:ccf2c44769092eb8d330d93ac51c87c7303ff57cd8df26d931cfca048ae97cc5
  flops: 0
  bytes: 4194432
  compulsoryBytes:
    read: 4194304
    written: 128
  dtype: bf16
  method: the sizes of its tensors
