apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-layernorm-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:c7f9c6f7eab3fbc98bd85cb11564716501198ab49b4c4485a3c5978e85e3db1e
  flops: 458752
  bytes: 266240
  compulsoryBytes:
    read: 135168
    written: 131072
  dtype: bf16
  problem:
    operation: layernorm
    axes:
      b: 64
      h: 1024
  method: the formula 7 * tokens * hidden, and the sizes of the tensors that a call touches
