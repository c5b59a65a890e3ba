apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-log-softmax-forward-batched-fp16-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:ec4cf05842c729bce13f25938e8a1e7fad1dc5ba58a2f8c94aa36a2106b39db8
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
