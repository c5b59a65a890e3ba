apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-logsumexp-fp16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:6b6eafbb039c8f01518ba251f76523dfa7d899e12a4a35a995bc60f8f429b78c
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
