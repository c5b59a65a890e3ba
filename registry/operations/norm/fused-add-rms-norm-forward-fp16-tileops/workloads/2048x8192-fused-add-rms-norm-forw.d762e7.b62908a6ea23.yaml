apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-fused-add-rms-norm-forward-fp16-tileops
  description: llama-70b-prefill
spec:
  operationSpecDigest: sha256:8b948e1289fb265a52b2156a6515fc8a39238826c9de0a80ac41250e56dcacd4
  axes:
    tokens: 2048
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
