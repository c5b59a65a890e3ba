apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-relu-forward-fp16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:355e25bdaa652d47f756e7122a501e848832d945a912b03ff548ad36b1cf8a2b
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
