apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x3072x1536-gemm-fp8-aiconfigurator
  description: DeepSeek-V3, query up-projection, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 4096
    'n': 3072
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
