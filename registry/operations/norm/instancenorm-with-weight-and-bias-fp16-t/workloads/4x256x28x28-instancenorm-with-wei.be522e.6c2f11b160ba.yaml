apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x256x28x28-instancenorm-with-weight-and-bias-fp16-tileops
  description: wider-channel-affine
spec:
  operationSpecDigest: sha256:94c60f2c8b4723132fec27b6000641d615ac43fdea0396bd118e16d9b6332701
  axes:
    batch: 4
    channels: 256
    height: 28
    width: 28
  tensors: {}
  correctness:
    comparator: not_asserted
