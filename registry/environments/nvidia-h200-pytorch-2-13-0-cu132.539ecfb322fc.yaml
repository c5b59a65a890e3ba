apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: nvidia-h200-pytorch-2-13-0-cu132
  title: NVIDIA H200 · pytorch 2.13.0+cu132
spec:
  hardware:
    vendor: nvidia
    product: NVIDIA H200
    architecture: sm_90
  software:
    driver: '595.71.05'
    cudaToolkit: '13.2'
    framework:
      name: pytorch
      version: 2.13.0+cu132
    libraries:
      tilelang: 0.1.11+cu132.gitafcebed1
      triton: '3.7.1'
