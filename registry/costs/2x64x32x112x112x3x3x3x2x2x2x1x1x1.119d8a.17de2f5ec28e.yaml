apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 2x64x32x112x112x3x3x3x2x2x2x1x1x1x1-max-pooling-3d-bf16-tileops-cost
spec:
  workloadDigest: sha256:cb99f19d9d5a87453c11e7cf565d79fc9a1332435b5349bb309a624ddef01859
  flops: 0
  bytes: 116900096
  compulsoryBytes:
    read: 102760448
    written: 14139648
  dtype: bf16
  method: the sizes of its tensors
