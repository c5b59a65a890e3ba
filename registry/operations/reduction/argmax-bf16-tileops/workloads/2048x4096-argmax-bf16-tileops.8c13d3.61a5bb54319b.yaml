apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-argmax-bf16-tileops
  description: hidden-state-argmax
spec:
  operationSpecDigest: sha256:69842bc1d91f20fb5d7e704b3e68b19efbc1456bc05f56e92044b63e3d7c01c9
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
