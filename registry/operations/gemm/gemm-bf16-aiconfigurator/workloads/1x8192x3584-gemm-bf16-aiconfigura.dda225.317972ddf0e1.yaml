apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x3584-gemm-bf16-aiconfigurator
  description: Llama 3 70B, MLP down, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 1
    'n': 8192
    k: 3584
  tensors: {}
  correctness:
    comparator: not_asserted
