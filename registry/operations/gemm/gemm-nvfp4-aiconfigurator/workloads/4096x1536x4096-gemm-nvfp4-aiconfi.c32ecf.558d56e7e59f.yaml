apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x1536x4096-gemm-nvfp4-aiconfigurator
  description: Llama 3 8B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:5e070cca403ddf8c18dff22239984333e4cfdb25cde3c5924d55a9d4bbc2bc2d
  axes:
    m: 4096
    'n': 1536
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
