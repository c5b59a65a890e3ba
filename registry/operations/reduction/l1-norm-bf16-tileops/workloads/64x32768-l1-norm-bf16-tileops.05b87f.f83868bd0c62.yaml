apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-l1-norm-bf16-tileops
  description: long-seq-l1
spec:
  operationSpecDigest: sha256:696242969a724798c29aa119bf3e37905d31b18925e372acfce630ef9271e725
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
