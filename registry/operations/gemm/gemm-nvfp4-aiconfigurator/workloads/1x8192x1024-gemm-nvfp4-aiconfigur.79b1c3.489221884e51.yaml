apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x1024-gemm-nvfp4-aiconfigurator
  description: Llama 3 70B, attention output, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 8192
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
