apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-count-of-nonzeros-fp16-tileops
  description: sparsity-hidden
spec:
  operationSpecDigest: sha256:90bb4f34d07ca3deadabbd20c8e2513833070115500d5f9c0c9764465ba48ce9
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
