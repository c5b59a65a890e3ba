apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x4096-gemm-nvfp4-aiconfigurator
  description: Qwen3 30B-A3B, attention output
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 2048
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
