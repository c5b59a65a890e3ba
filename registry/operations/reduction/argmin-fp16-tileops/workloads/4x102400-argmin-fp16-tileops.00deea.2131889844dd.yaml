apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-argmin-fp16-tileops
  description: lm-head-argmin
spec:
  operationSpecDigest: sha256:daaccd76b6ebf2f007b751b30837a2780b65c8cc8291795156bd55e8b0a132bf
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
