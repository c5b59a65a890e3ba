apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x28672-swiglu-forward-fp16-tileops
  description: llama-8b-swiglu-prefill
spec:
  operationSpecDigest: sha256:4f5320e73a80cfb7a7cb32865bd39682ef8376dd262ed2dc7ec326b76a387d7c
  axes:
    tokens: 2048
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
