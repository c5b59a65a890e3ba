apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-variance-bf16-tileops
  description: hidden-state-var
spec:
  operationSpecDigest: sha256:72391f294af4fe342cb62de4f9c21108ce77b20de973aa83227e49f80b4e37c8
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
