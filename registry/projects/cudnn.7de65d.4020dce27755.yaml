apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: cudnn
  title: cuDNN
spec:
  name: cuDNN
  kind: library
  homepage: https://developer.nvidia.com/cudnn
