apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: 1x16x64x128-mamba-2-state-passing-bf16-tileops-cost
spec:
  workloadDigest: sha256:9bc11625211f9201fda1113d5171b898859b58c3ce2f20b81ac96810389a9542
  flops: 0
  bytes: 823296
  compulsoryBytes:
    read: 266240
    written: 557056
  dtype: bf16
  method: the sizes of its tensors
