apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x1536x4096-gemm-fp8-aiconfigurator
  description: Llama 3 8B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 4096
    'n': 1536
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
