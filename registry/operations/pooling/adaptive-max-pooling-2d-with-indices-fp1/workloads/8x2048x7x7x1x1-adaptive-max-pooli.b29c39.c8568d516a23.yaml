apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x2048x7x7x1x1-adaptive-max-pooling-2d-with-indices-fp16-tileops
  description: global-1x1
spec:
  operationSpecDigest: sha256:900113fe9ef50c9de018d5a297c6927f7773b605e03c83dc80fbb2897ad3895a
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
