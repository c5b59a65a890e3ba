apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x131072x32x128x128x64-gated-deltanet-prefill-bf16-tileops-cost
spec:
  workloadDigest: sha256:83355623e4328330d36122a890d8a7e8c7c4d7d816f9ec129ff67560d2477d83
  flops: 274877906944
  bytes: 4312793088
  compulsoryBytes:
    read: 3238002688
    written: 1074790400
  dtype: bf16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
