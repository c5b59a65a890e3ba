apiVersion: kledger/v1
kind: WorkloadCost
metadata:
  name: std-softmax-small-for-a-cpu-cost
spec:
  workloadDigest: sha256:228be8c42526565c6561cef723e6c1f3449af61ca34ca07ddc257d94e875329a
  flops: 327680
  bytes: 524288
  compulsoryBytes:
    read: 262144
    written: 262144
  dtype: fp32
  problem:
    operation: softmax
    axes:
      b: 32
      h: 2048
  method: the formula 5 * rows * columns, and the sizes of the tensors that a call touches
