apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x7168x2048-gemm-fp8-aiconfigurator
  description: DeepSeek-V3, attention output, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 1
    'n': 7168
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
