apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3584x4096-gemm-nvfp4-aiconfigurator
  description: Llama 3 8B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 3584
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
