apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x5120x8192-gemm-fp8-aiconfigurator
  description: Qwen3 32B, attention output
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 64
    'n': 5120
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
