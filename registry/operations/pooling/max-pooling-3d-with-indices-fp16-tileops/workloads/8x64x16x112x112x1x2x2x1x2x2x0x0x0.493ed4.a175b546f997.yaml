apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x64x16x112x112x1x2x2x1x2x2x0x0x0x0-max-pooling-3d-with-indices-fp16-tileops
  description: c3d-pool1
spec:
  operationSpecDigest: sha256:5207fe06e3791ba9760d140c77392e281be218b2143aca66e9d0c513eb945cac
  axes:
    batch: 8
    channels: 64
    depth: 16
    height: 112
    width: 112
    kernel_d: 1
    kernel_h: 2
    kernel_w: 2
    stride_d: 1
    stride_h: 2
    stride_w: 2
    padding_d: 0
    padding_h: 0
    padding_w: 0
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
