apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x128x2048x5x2x2x2x1-max-pooling-1d-bf16-tileops
  description: ecg-cnn-dilated
spec:
  operationSpecDigest: sha256:b4000cbc077ecf45ad9fcd910895c285e546499b82d7a774f1f85d51a63e00b2
  axes:
    batch: 16
    channels: 128
    length: 2048
    kernel_l: 5
    stride_l: 2
    padding_l: 2
    dilation: 2
    ceil: 1
  tensors: {}
  correctness:
    comparator: not_asserted
