apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16384x16384-tanh-forward-fp16-tileops
  description: elementwise-256M
spec:
  operationSpecDigest: sha256:e719398439673a3dcc0c254e2ee13eedc48b02afe7b861591ae5972ae08261c9
  axes:
    rows: 16384
    columns: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
