apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x16384-rms-norm-forward-fp16-tileops
  description: llama-405b-prefill
spec:
  operationSpecDigest: sha256:580925ce836d328d5bdd420d186c29866885034a4296bfa4d4ec139afc6cac44
  axes:
    tokens: 2048
    hidden: 16384
  tensors: {}
  correctness:
    comparator: not_asserted
