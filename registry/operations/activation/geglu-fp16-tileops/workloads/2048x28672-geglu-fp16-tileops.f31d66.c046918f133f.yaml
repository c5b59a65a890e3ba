apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x28672-geglu-fp16-tileops
  description: ffn-gelu-prefill
spec:
  operationSpecDigest: sha256:13675b121b153daec8b2cff7c8376f5728116e77d1e707bb25f16b160d8796ec
  axes:
    tokens: 2048
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
