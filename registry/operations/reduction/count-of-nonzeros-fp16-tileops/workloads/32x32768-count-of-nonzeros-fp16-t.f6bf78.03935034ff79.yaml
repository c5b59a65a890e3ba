apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32768-count-of-nonzeros-fp16-tileops
  description: sparsity-seq
spec:
  operationSpecDigest: sha256:90bb4f34d07ca3deadabbd20c8e2513833070115500d5f9c0c9764465ba48ce9
  axes:
    rows: 32
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
