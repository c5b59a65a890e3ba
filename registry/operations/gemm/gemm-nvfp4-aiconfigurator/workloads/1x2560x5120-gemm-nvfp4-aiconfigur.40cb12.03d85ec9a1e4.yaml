apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2560x5120-gemm-nvfp4-aiconfigurator
  description: Qwen3 32B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 2560
    k: 5120
  tensors: {}
  correctness:
    comparator: not_asserted
