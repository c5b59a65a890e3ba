apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x4x2560-hyper-connections-output-mixing-bf16-tileops
  description: post-large
spec:
  operationSpecDigest: sha256:abcaf813a92c4dad7965100ac778ff32093698c8fe1cafecce74351509e87462
  axes:
    tokens: 4
    streams: 4
    hidden: 2560
  tensors: {}
  correctness:
    comparator: not_asserted
