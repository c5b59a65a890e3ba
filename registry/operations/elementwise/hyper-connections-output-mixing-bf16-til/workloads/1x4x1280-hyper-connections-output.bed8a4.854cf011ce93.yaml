apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4x1280-hyper-connections-output-mixing-bf16-tileops
  description: post-small
spec:
  operationSpecDigest: sha256:abcaf813a92c4dad7965100ac778ff32093698c8fe1cafecce74351509e87462
  axes:
    tokens: 1
    streams: 4
    hidden: 1280
  tensors: {}
  correctness:
    comparator: not_asserted
