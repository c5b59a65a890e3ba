apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-softmax-forward-batched-bf16-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:fd442be04b4f3e5d0a22365d4024fc16c0e0c836d6c5076e04e4aae407f5c4b1
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
