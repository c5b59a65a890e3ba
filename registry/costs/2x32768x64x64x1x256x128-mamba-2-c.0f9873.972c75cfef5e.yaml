apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x32768x64x64x1x256x128-mamba-2-chunk-outputs-fp16-tileops-cost
spec:
  workloadDigest: sha256:535b7cab8d1da6b67a4e76384bd93ef3bb37e14678714881d9b241228ed5468c
  flops: 68719476736
  bytes: 1686110208
  compulsoryBytes:
    read: 1149239296
    written: 536870912
  dtype: fp16
  method: the sizes of its tensors, and 2 * batch * seq_len * heads * head_dim * state_dim FLOPs
