apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32768-all-bool-tileops
  description: mask-validation-32k
spec:
  operationSpecDigest: sha256:6a628934ce285c1763a9c4540f88e209411a2354c24fed45db3a925eb7818bc3
  axes:
    rows: 32
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
