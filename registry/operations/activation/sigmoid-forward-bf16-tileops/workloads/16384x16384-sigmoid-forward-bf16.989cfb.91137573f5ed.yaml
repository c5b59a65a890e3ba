apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16384x16384-sigmoid-forward-bf16-tileops
  description: elementwise-256M
spec:
  operationSpecDigest: sha256:4f94348a62f496f058ccbe6e391abae74156375d75ba78490f1774265e7c496f
  axes:
    rows: 16384
    columns: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
