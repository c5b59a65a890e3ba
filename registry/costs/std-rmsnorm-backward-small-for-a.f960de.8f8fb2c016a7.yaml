apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-rmsnorm-backward-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:6909b78537bcc0bdd21e752b3d45958ceaa36a03be583c466279b3a32075f4ae
  flops: 589824
  bytes: 397568
  compulsoryBytes:
    read: 264448
    written: 133120
  dtype: bf16
  method: the formula 9 * tokens * hidden, and the sizes of the tensors that a call touches
