apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-l1-norm-bf16-tileops
  description: hidden-state-l1
spec:
  operationSpecDigest: sha256:696242969a724798c29aa119bf3e37905d31b18925e372acfce630ef9271e725
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
