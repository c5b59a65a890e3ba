apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x3072x1536-gemm-fp16-aiconfigurator
  description: DeepSeek-V3, query up-projection, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 1
    'n': 3072
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
