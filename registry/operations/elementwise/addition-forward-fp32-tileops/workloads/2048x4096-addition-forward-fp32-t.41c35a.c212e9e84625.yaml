apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-addition-forward-fp32-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:ca7f302c7953f1b86710985fb6529791e9cc8961f9f690127d3aa2861208833a
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
