apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x1536x4096-gemm-fp8-block-aiconfigurator
  description: Llama 3 8B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:13228a52b380f1b8bf10b8448e8ff8c70927ba362c237f75185c267d6c65cef7
  axes:
    m: 1
    'n': 1536
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
