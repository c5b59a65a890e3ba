apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x28672-geglu-tanh-approximation-fp16-tileops
  description: ffn-gelu-tanh-prefill
spec:
  operationSpecDigest: sha256:0cc458625f35ea51d83101bdb8a638e5f4b154630a00ea490b3260a5328773bb
  axes:
    tokens: 2048
    width: 28672
  tensors: {}
  correctness:
    comparator: not_asserted
