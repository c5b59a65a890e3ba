apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x256x28x28-instancenorm-fp16-tileops
  description: wider-channel
spec:
  operationSpecDigest: sha256:17060b61d307525de1250b8c5710a6b6be0b84fdb15f3ec3191e06d6a753978c
  axes:
    batch: 4
    channels: 256
    height: 28
    width: 28
  tensors: {}
  correctness:
    comparator: not_asserted
