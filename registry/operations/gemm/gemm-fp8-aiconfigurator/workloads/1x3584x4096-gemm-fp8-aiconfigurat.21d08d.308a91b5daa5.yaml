apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3584x4096-gemm-fp8-aiconfigurator
  description: Llama 3 8B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:294e560df5f5d114cb998fe3343ed5e31842973658d3be450b22236ad20ba216
  axes:
    m: 1
    'n': 3584
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
