apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x128x56x56x6x6-adaptive-max-pooling-2d-with-indices-fp16-tileops
  description: spp-6x6
spec:
  operationSpecDigest: sha256:900113fe9ef50c9de018d5a297c6927f7773b605e03c83dc80fbb2897ad3895a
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
