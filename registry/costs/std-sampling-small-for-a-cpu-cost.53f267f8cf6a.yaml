apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-sampling-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:ff7d016d5360ab9518061620cd78655e00a5d5e0288ceee2bb08d5cbb51f3d4a
  flops: 65536
  bytes: 131584
  compulsoryBytes:
    read: 0
    written: 512
  dtype: fp32
  method: the formula 2 * batch * vocab, and the sizes of the tensors that a call touches
