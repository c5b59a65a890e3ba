apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-logsumexp-batched-fp16-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:3708459ba13923b66e4ddaa497af96b6cbf35a626cddafd48fede20d35b0093e
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
