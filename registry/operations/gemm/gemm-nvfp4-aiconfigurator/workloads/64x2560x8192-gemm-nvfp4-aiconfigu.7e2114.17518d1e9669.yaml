apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x2560x8192-gemm-nvfp4-aiconfigurator
  description: Llama 3 70B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 64
    'n': 2560
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
