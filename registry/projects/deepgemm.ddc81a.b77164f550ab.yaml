apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: deepgemm
  title: DeepGEMM
spec:
  name: DeepGEMM
  kind: library
  repository: https://github.com/deepseek-ai/DeepGEMM
  host:
    kind: github
    id: deepseek-ai/DeepGEMM
