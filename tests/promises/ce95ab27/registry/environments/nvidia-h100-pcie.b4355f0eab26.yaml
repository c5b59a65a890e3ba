apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: nvidia-h100-pcie
  title: NVIDIA H100 PCIe
spec:
  hardware:
    vendor: nvidia
    product: NVIDIA H100 PCIe
    architecture: sm_90
  software: {}
