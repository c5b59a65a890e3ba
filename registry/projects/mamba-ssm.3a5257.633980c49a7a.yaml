apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: mamba-ssm
  title: mamba-ssm
spec:
  name: mamba-ssm
  kind: library
  repository: https://github.com/state-spaces/mamba
  host:
    kind: github
    id: state-spaces/mamba
  packages:
  - ecosystem: pypi
    name: mamba_ssm
