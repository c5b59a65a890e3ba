apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: example
spec:
  name: Example
