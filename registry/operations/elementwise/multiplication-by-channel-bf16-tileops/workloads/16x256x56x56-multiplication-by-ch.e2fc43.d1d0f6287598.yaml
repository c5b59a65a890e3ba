apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-multiplication-by-channel-bf16-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:c78e6bbe78e9f0f34e6dd30f53743bc2c3fa0526e6f5d0b2c806f35755060ca9
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
