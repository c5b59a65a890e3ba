apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8192x64-quantisation-to-fp8-by-row-bf16-tileops
  description: kv-index-8k-d64
spec:
  operationSpecDigest: sha256:9b52944e391bf85f417e8ce12a20f3f41ab7aead88cbe3efc6191ac9d75bed13
  axes:
    rows: 8192
    columns: 64
  tensors: {}
  correctness:
    comparator: not_asserted
