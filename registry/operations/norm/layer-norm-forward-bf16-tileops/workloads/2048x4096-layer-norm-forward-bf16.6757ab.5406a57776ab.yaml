apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-layer-norm-forward-bf16-tileops
  description: llama-8b-prefill
spec:
  operationSpecDigest: sha256:2cc9d5968dea9cc468334873a169c76a03673f64d7a8c76836ae57b31be5abf3
  axes:
    tokens: 2048
    hidden: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
