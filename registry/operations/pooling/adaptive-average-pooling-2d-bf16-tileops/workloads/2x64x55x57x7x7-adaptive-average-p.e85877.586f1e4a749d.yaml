apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x64x55x57x7x7-adaptive-average-pooling-2d-bf16-tileops
  description: nondiv-7x7
spec:
  operationSpecDigest: sha256:9d2214885b2394fc385e8f0f67d69ab9d4e944706f6fb423d8dc83202dc8ae19
  axes:
    batch: 2
    channels: 64
    height: 55
    width: 57
    out_height: 7
    out_width: 7
  tensors: {}
  correctness:
    comparator: not_asserted
