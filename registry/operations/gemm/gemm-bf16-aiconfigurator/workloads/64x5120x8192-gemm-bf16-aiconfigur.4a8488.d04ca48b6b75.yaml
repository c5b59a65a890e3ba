apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x5120x8192-gemm-bf16-aiconfigurator
  description: Qwen3 32B, attention output
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 64
    'n': 5120
    k: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
