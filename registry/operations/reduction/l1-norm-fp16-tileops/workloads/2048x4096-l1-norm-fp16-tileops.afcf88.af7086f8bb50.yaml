apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-l1-norm-fp16-tileops
  description: hidden-state-l1
spec:
  operationSpecDigest: sha256:b206af6a7030b67f3b2140df870b8a4a0f28931000d7bb94dc79d478793ca02a
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
