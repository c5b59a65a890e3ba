apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x4096x64x64x64-deltanet-backward-fp16-tileops-cost
spec:
  workloadDigest: sha256:ade5769178baa45c03aaf46588f89fbf92ac8aff638a1ca22be3b74cfe6ea196
  flops: 536870912
  bytes: 29491200
  compulsoryBytes:
    read: 16842752
    written: 12648448
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
