apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x4x2048x64x64x64-deltanet-fp16-tileops-cost
spec:
  workloadDigest: sha256:3d70a030adf0d456a655574d91d51c6b7f6818189ad9c66be87c96a5b7e222de
  flops: 268435456
  bytes: 8421376
  compulsoryBytes:
    read: 6324224
    written: 2097152
  dtype: fp16
  method: the sizes of its tensors, and 4 * batch * seq_len * heads * key_dim * value_dim FLOPs
