apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-softmax-forward-batched-fp16-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:3970507d88017580376c857e2e9cc373b10bdfc3fff163b68d2b3a7ab2f7cbf7
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
