apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x64x128-mamba-2-state-passing-fp16-tileops-cost
spec:
  workloadDigest: sha256:255530cb8db4ff1a6a4e543665a004b89c9f9f3554dd787fd6fc546cd31f7acb
  flops: 0
  bytes: 823296
  compulsoryBytes:
    read: 266240
    written: 557056
  dtype: fp16
  method: the sizes of its tensors
