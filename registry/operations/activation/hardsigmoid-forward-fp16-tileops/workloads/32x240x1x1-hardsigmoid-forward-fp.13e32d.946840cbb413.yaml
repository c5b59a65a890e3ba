apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x240x1x1-hardsigmoid-forward-fp16-tileops
  description: mbv3-se-gate
spec:
  operationSpecDigest: sha256:cd75cd105ae289a304639d7e8b3ab79370bbd28b33fce4df744a152a373cab48
  axes:
    batch: 32
    channels: 240
    height: 1
    width: 1
  tensors: {}
  correctness:
    comparator: not_asserted
