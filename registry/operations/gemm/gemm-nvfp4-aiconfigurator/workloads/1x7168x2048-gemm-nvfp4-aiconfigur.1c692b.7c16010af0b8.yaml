apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x7168x2048-gemm-nvfp4-aiconfigurator
  description: DeepSeek-V3, attention output, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 7168
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
