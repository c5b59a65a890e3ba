apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x32x32-instancenorm-bf16-tileops
  description: image
spec:
  operationSpecDigest: sha256:cbffa655f648433c04e18d429dd4dc2d01ddcd94bd0d61cf76750089d152abe4
  axes:
    batch: 8
    channels: 128
    height: 32
    width: 32
  tensors: {}
  correctness:
    comparator: not_asserted
