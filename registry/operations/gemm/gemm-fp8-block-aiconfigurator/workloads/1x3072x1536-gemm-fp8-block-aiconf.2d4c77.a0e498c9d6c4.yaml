apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3072x1536-gemm-fp8-block-aiconfigurator
  description: DeepSeek-V3, query up-projection, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:13228a52b380f1b8bf10b8448e8ff8c70927ba362c237f75185c267d6c65cef7
  axes:
    m: 1
    'n': 3072
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
