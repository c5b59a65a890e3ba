apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x56x56x6x6-adaptive-average-pooling-2d-fp16-tileops
  description: spp-6x6
spec:
  operationSpecDigest: sha256:c87967e8f88062f52b530c43f617213463a87c785b76de5446e15b549c86211a
  axes:
    batch: 2
    channels: 128
    height: 56
    width: 56
    out_height: 6
    out_width: 6
  tensors: {}
  correctness:
    comparator: not_asserted
