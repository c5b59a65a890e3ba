apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-rms-norm-forward-fp16-tileops
  description: llama-70b-prefill
spec:
  operationSpecDigest: sha256:580925ce836d328d5bdd420d186c29866885034a4296bfa4d4ec139afc6cac44
  axes:
    tokens: 2048
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
