apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x3584x4096-gemm-fp16-aiconfigurator
  description: Llama 3 8B, MLP gate and up, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 64
    'n': 3584
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
