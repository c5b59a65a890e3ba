apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x2560x5120-gemm-bf16-aiconfigurator
  description: Qwen3 32B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 64
    'n': 2560
    k: 5120
  tensors: {}
  correctness:
    comparator: not_asserted
