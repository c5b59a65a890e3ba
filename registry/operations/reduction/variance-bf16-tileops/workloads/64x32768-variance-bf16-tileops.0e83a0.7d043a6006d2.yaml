apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-variance-bf16-tileops
  description: long-seq-var
spec:
  operationSpecDigest: sha256:72391f294af4fe342cb62de4f9c21108ce77b20de973aa83227e49f80b4e37c8
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
