apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x5120x8192-gemm-fp8-block-aiconfigurator
  description: Qwen3 32B, attention output
spec:
  operationSpecDigest: sha256:13228a52b380f1b8bf10b8448e8ff8c70927ba362c237f75185c267d6c65cef7
  axes:
    m: 4096
    'n': 5120
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
