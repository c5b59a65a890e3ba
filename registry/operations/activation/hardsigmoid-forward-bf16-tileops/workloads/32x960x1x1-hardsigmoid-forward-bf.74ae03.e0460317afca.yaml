apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x960x1x1-hardsigmoid-forward-bf16-tileops
  description: mbv3-se-gate-deep
spec:
  operationSpecDigest: sha256:44f3bd352f9b7d76b550b51309a80a88a30d7f997224b68817bdc6674ab5699b
  axes:
    batch: 32
    channels: 960
    height: 1
    width: 1
  tensors: {}
  correctness:
    comparator: not_asserted
