apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x32768-standard-deviation-bf16-tileops
  description: long-seq-std
spec:
  operationSpecDigest: sha256:23ad76129525fd9ac614dac6c69084718224d24550599f33b74d21f10ab5f918
  axes:
    rows: 64
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
