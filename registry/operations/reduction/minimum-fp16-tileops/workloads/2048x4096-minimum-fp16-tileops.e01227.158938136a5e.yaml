apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-minimum-fp16-tileops
  description: hidden-state-reduce
spec:
  operationSpecDigest: sha256:cd5085d27df6b4bf4af3f9006f22c871c883679a74dbc78bff379adf066533c5
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
