apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-standard-deviation-fp16-tileops
  description: hidden-state-std
spec:
  operationSpecDigest: sha256:c00655d973cb03b03b43dcaed5ea6b14c87c2fe16af5de3bf595cb50b990d4dd
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
