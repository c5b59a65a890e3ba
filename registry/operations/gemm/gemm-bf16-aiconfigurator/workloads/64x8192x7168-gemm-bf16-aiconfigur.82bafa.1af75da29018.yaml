apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x7168-gemm-bf16-aiconfigurator
  description: Llama 3 70B, MLP down, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 64
    'n': 8192
    k: 7168
  tensors: {}
  correctness:
    comparator: not_asserted
