apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1024x7168x8192-gemm-nvfp4-aiconfigurator
  description: Llama 3 70B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1024
    'n': 7168
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
