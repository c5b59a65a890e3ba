apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: nvidia-h100-pcie-runner-ab9789b7
  title: NVIDIA H100 PCIe · runner ab9789b7
spec:
  hardware:
    vendor: nvidia
    product: NVIDIA H100 PCIe
    architecture: sm_90
  software: {}
  settings:
    environmentVariables:
      KLEDGER_RUNNER: sha256:ab9789b795adf76b441f53d3edc8708ed50c2f728e2640f5630a2f2eff72cd02
