apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-elu-forward-fp16-tileops
  description: mlp-hidden-wide
spec:
  operationSpecDigest: sha256:4ee3836670200598bdbc3d41462df344a7e7389c20f5e173fd3259338e65667f
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
