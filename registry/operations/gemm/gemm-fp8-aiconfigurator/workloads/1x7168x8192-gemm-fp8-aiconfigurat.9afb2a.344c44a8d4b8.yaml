apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x7168x8192-gemm-fp8-aiconfigurator
  description: Llama 3 70B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 1
    'n': 7168
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
