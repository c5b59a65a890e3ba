apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-addition-by-channel-fp32-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:0378354310c221de659f1116d4e1ba9d0d960b92660c9e9d69b4c840a596c5ee
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
