apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 8x64x128x128-gated-linear-attention-decoding-bf16-tileops-cost
spec:
  workloadDigest: sha256:68c39a1f2214e6def8493dcbcf91f628dcd19ca756efadaff043fe10384ef32a
  flops: 0
  bytes: 34209792
  compulsoryBytes:
    read: 17301504
    written: 16908288
  dtype: bf16
  method: the sizes of its tensors
