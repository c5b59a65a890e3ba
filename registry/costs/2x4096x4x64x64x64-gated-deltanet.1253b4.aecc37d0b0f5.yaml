apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4096x4x64x64x64-gated-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:adb2379a330ccf511f1c2efc5acee9343bcadf8e16d86cbdd8ccd5a0fb156ed5
  flops: 536870912
  bytes: 16908288
  compulsoryBytes:
    read: 12713984
    written: 4194304
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
