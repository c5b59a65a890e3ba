apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x5120x2048-gemm-fp8-aiconfigurator
  description: Qwen3 30B-A3B, QKV; Qwen3 32B, attention output, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 4096
    'n': 5120
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
