apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-log-softmax-forward-batched-fp32-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:c147d79f6d0d53fa5035354d0afc3cf435dba2d0918e623eb964842dba16ce8d
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
