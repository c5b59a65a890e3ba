apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-softplus-forward-fp16-tileops
  description: mlp-hidden-wide
spec:
  operationSpecDigest: sha256:3d98b4119b75aa282eb35ba26bef6c508d4a5e2093ac422ead5dc908992a4ac5
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
