apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x4096-sigmoid-forward-bf16-tileops
  description: elementwise-16M
spec:
  operationSpecDigest: sha256:4f94348a62f496f058ccbe6e391abae74156375d75ba78490f1774265e7c496f
  axes:
    rows: 4096
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
