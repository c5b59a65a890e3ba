apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192-fused-add-rms-norm-forward-bf16-tileops
  description: llama-70b-decode
spec:
  operationSpecDigest: sha256:8d84d37c381100c37a132d1751c3141ade1de13b5f1543c0abf5f5367f10b935
  axes:
    tokens: 1
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
