apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-cumulative-sum-forward-fp16-tileops
  description: hidden-state-scan
spec:
  operationSpecDigest: sha256:16433877b47fd00d4bd5b037aa09f5913bead6e2b8b48245821023fe7a452210
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
