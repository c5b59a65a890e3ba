apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: flaggems
  title: FlagGems
spec:
  name: FlagGems
  kind: library
  repository: https://github.com/flagos-ai/FlagGems
  host:
    kind: github
    id: flagos-ai/FlagGems
  packages:
  - ecosystem: pypi
    name: flag_gems
