apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x128x16x56x56x2x2x2x2x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops
  description: c3d-pool2
spec:
  operationSpecDigest: sha256:5207fe06e3791ba9760d140c77392e281be218b2143aca66e9d0c513eb945cac
  axes:
    batch: 4
    channels: 128
    depth: 16
    height: 56
    width: 56
    kernel_d: 2
    kernel_h: 2
    kernel_w: 2
    stride_d: 2
    stride_h: 2
    stride_w: 2
    padding_d: 0
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
