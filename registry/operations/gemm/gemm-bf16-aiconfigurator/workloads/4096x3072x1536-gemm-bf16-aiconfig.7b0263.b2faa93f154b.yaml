apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x3072x1536-gemm-bf16-aiconfigurator
  description: DeepSeek-V3, query up-projection, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 4096
    'n': 3072
    k: 1536
  tensors: {}
  correctness:
    comparator: not_asserted
