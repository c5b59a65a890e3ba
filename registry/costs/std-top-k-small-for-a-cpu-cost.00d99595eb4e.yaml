apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-top-k-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:1c50a796561fe0d4a55b36597a87dcfea4d70cbf065dfbf6affba5ce0fcb65fe
  flops: 65536
  bytes: 268288
  compulsoryBytes:
    read: 262144
    written: 6144
  dtype: fp32
  method: the formula rows * columns, and the sizes of the tensors that a call touches
