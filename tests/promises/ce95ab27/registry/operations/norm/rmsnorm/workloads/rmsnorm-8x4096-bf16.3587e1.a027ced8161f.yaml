apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: rmsnorm-8x4096-bf16
spec:
  operationSpecDigest: sha256:776d3b257cf5d04e04494c5878adfd6f231cb7036d46653414dadb6952741fce
  axes:
    rows: 8
    hidden_size: 4096
  tensors:
    x:
      shape: [8, 4096]
      dtype: bf16
  correctness:
    comparator: allclose
