apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-swiglu-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:840d7980ef0cecb1e36869eadc2eeeec6cc717e87db7ac8d60b2d6fc776761c5
  flops: 163840
  bytes: 196608
  compulsoryBytes:
    read: 131072
    written: 65536
  dtype: bf16
  method: the formula 5 * tokens * intermediate, and the sizes of the tensors that a call touches
