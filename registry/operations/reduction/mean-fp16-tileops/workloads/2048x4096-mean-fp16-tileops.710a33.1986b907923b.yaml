apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-mean-fp16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:1d2d01a4cd4fe9385f1f3a5b4aaf0878b353820969eb9c73f18b6e39ff2e08f8
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
