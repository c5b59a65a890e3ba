apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-argmin-fp16-tileops
  description: hidden-state-argmin
spec:
  operationSpecDigest: sha256:daaccd76b6ebf2f007b751b30837a2780b65c8cc8291795156bd55e8b0a132bf
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
