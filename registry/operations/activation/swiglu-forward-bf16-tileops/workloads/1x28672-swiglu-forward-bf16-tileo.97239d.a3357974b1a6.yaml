apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x28672-swiglu-forward-bf16-tileops
  description: llama-8b-swiglu-decode
spec:
  operationSpecDigest: sha256:6aefe72342a88cd06ef359b6841718058e1eb537670a6d8859b0cfa9e805ff6b
  axes:
    tokens: 1
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
