apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x7168x8192-gemm-fp8-block-aiconfigurator
  description: Llama 3 70B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:13228a52b380f1b8bf10b8448e8ff8c70927ba362c237f75185c267d6c65cef7
  axes:
    m: 64
    'n': 7168
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
