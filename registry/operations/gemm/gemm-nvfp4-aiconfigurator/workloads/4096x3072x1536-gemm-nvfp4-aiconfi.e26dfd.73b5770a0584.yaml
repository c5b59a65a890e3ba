apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x3072x1536-gemm-nvfp4-aiconfigurator
  description: DeepSeek-V3, query up-projection, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 4096
    'n': 3072
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
