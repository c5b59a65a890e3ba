apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x5120x2048-gemm-nvfp4-aiconfigurator
  description: Qwen3 30B-A3B, QKV; Qwen3 32B, attention output, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 1
    'n': 5120
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
