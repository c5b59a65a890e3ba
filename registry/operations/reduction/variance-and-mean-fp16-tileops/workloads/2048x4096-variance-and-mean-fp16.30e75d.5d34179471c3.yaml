apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-variance-and-mean-fp16-tileops
  description: hidden-state-var-mean
spec:
  operationSpecDigest: sha256:901a20c004f1980fb1c9014e112c8401544b31d2e0e4622e38aeee74ece5cb4f
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
