apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x4096-any-bool-tileops
  description: mask-validation-4k
spec:
  operationSpecDigest: sha256:ea1da5785537165a610a5fcd42c452aba350165f077225a0b95836d295fcb819
  axes:
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
