apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-multiplication-forward-bf16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:9bb62b3ea63c1c2ce1bc6df8daf250cd91caef8f2cc80358f29f7f0e5307cd75
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
