apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: test-cpu-pytorch-2-9
  title: Test CPU · pytorch 2.9
spec:
  hardware:
    vendor: amd
    product: Test CPU
    architecture: x86_64
    count: 1
  software:
    operatingSystem: Linux
    framework:
      name: pytorch
      version: '2.9'
    libraries:
      python: '3.11'
  settings:
    environmentVariables:
      OMP_NUM_THREADS: '1'
