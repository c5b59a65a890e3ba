apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x32768-log-softmax-forward-batched-bf16-tileops
  description: attn-weights-32k
spec:
  operationSpecDigest: sha256:c549d1552bd09066c0f5381002b317dfb59b1acdef28c3774938448463252d9d
  axes:
    batch: 32
    rows: 32
    columns: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
