apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x2560x5120-gemm-fp16-aiconfigurator
  description: Qwen3 32B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:81d4019fde30c42962dc7e0172ab6eb334b3ba154fa042675790acdcfd849a92
  axes:
    m: 4096
    'n': 2560
    k: 5120
  tensors: {}
  correctness:
    comparator: not_asserted
