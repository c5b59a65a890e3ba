apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-layer-norm-forward-fp16-tileops
  description: llama-8b-prefill
spec:
  operationSpecDigest: sha256:bb1476c45d3b2146dd11e570c73ed8dc9fe39fa1ce40d700f2135f3dbaa45913
  axes:
    tokens: 2048
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
