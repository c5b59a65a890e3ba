apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x7168x8192-gemm-fp16-aiconfigurator
  description: Llama 3 70B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 64
    'n': 7168
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
