apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x64x30x30-instancenorm-fp16-tileops
  description: tail-spatial
spec:
  operationSpecDigest: sha256:17060b61d307525de1250b8c5710a6b6be0b84fdb15f3ec3191e06d6a753978c
  axes:
    batch: 4
    channels: 64
    height: 30
    width: 30
  tensors: {}
  correctness:
    comparator: not_asserted
