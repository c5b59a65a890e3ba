apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x24x10x20x22x2x2x3x2x2x2x0x1x1x0-average-pooling-3d-divisor-override-7-bf16-tileops
  description: divisor
spec:
  operationSpecDigest: sha256:c4c2fc1de5282a9700abb357cd21ba0c04a82b42ee25a86fb97a74fbb754d797
  axes:
    batch: 2
    channels: 24
    depth: 10
    height: 20
    width: 22
    kernel_d: 2
    kernel_h: 2
    kernel_w: 3
    stride_d: 2
    stride_h: 2
    stride_w: 2
    padding_d: 0
    padding_h: 1
    padding_w: 1
    ceil: 0
  tensors: {}
  correctness:
    comparator: not_asserted
