apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-elu-forward-bf16-tileops
  description: mlp-hidden-wide
spec:
  operationSpecDigest: sha256:0d6975463125dbdb7b0e02da860d8fa6c38c24f6b1ef22f6cbff8e0cdb588f8b
  axes:
    rows: 2048
    columns: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
