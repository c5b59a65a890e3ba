apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: fla
  title: FLA
spec:
  name: FLA
  kind: library
  repository: https://github.com/fla-org/flash-linear-attention
  host:
    kind: github
    id: fla-org/flash-linear-attention
  packages:
  - ecosystem: pypi
    name: flash-linear-attention
