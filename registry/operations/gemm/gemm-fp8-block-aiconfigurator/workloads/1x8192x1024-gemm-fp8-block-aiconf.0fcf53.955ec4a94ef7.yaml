apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x1024-gemm-fp8-block-aiconfigurator
  description: Llama 3 70B, attention output, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:13228a52b380f1b8bf10b8448e8ff8c70927ba362c237f75185c267d6c65cef7
  axes:
    m: 1
    'n': 8192
    k: 1024
  tensors: {}
  correctness:
    comparator: not_asserted
