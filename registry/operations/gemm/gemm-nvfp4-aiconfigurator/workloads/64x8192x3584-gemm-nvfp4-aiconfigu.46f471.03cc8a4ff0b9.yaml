apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x3584-gemm-nvfp4-aiconfigurator
  description: Llama 3 70B, MLP down, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 64
    'n': 8192
    k: 3584
  tensors: {}
  correctness:
    comparator: not_asserted
