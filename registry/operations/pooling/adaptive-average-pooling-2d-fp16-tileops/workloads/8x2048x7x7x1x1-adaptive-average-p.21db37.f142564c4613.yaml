apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x7x7x1x1-adaptive-average-pooling-2d-fp16-tileops
  description: resnet-global
spec:
  operationSpecDigest: sha256:c87967e8f88062f52b530c43f617213463a87c785b76de5446e15b549c86211a
  axes:
    batch: 8
    channels: 2048
    height: 7
    width: 7
    out_height: 1
    out_width: 1
  tensors: {}
  correctness:
    comparator: not_asserted
