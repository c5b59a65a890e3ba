apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-addition-by-channel-fp16-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:1eaef02279a24d259bdb98cd74c57e7222197c3502275458a8ddfa3956fd2b9b
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
