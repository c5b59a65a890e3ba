apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4096x1536x4096-gemm-bf16-aiconfigurator
  description: Llama 3 8B, QKV, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:d18328819c0ee4c24e7571b9d4768a2b42b0733a1a97e612ac90ca0f5e0625d4
  axes:
    m: 4096
    'n': 1536
    k: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
