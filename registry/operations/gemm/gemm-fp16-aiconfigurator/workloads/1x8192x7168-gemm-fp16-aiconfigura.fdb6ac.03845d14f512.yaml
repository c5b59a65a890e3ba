apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x7168-gemm-fp16-aiconfigurator
  description: Llama 3 70B, MLP down, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 1
    'n': 8192
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
