apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x65536x16x128x128x64-gated-deltanet-prefill-fp16-tileops-cost
spec:
  workloadDigest: sha256:eaadd83d9d4594df5a851a723fbdab7ea77fa7debfddd7749541a4ff0895a55b
  flops: 68719476736
  bytes: 1078460416
  compulsoryBytes:
    read: 809500672
    written: 268959744
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
