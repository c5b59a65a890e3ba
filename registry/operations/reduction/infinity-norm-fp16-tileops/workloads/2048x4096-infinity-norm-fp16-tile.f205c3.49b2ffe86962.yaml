apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-infinity-norm-fp16-tileops
  description: hidden-state-inf
spec:
  operationSpecDigest: sha256:090f0ae295ae66668b013824c1e2710c456c2974fee095b2b703815f2b2516da
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
