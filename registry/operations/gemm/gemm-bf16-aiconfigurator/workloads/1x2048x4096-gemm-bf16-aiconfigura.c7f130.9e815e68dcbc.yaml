apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x4096-gemm-bf16-aiconfigurator
  description: Qwen3 30B-A3B, attention output
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 1
    'n': 2048
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
