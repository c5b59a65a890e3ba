apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-softmax-forward-batched-fp32-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:51c5df7315ee15aedb8de6fe3742d6936428b45bf491ebe32155135969c4811a
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
