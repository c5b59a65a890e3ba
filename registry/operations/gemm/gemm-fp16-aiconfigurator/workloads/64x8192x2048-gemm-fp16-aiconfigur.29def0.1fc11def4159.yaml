apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x2048-gemm-fp16-aiconfigurator
  description: Llama 3 70B, attention output, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 64
    'n': 8192
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
