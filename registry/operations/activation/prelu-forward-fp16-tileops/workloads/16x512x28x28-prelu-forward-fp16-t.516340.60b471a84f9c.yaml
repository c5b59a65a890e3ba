apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x512x28x28-prelu-forward-fp16-tileops
  description: cnn-feat-per-channel-deep
spec:
  operationSpecDigest: sha256:fb93667f76151bd7844597217f86ef0244dad8cb9c2a343c2204e58ccf20cfaa
  axes:
    batch: 16
    channels: 512
    height: 28
    width: 28
  tensors: {}
  correctness:
    comparator: not_asserted
