apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x96x56x56-hardswish-forward-fp16-tileops
  description: mbv3-stage2
spec:
  operationSpecDigest: sha256:17b7c78cad0705ca76ae7d1a5e9a0bd5d29f909371d8fd072b40acd0f254449e
  axes:
    batch: 32
    channels: 96
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
