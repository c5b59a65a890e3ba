apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x1024-gemm-fp8-aiconfigurator
  description: Llama 3 70B, attention output, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 64
    'n': 8192
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
