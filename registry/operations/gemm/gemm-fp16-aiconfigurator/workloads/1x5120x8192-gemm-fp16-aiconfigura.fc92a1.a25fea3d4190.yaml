apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x5120x8192-gemm-fp16-aiconfigurator
  description: Qwen3 32B, attention output
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 1
    'n': 5120
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
