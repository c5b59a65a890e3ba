apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x32x4096-logsumexp-batched-bf16-tileops
  description: attn-weights-4k
spec:
  operationSpecDigest: sha256:7c327b1a0501ba7d47edb4396eac70baae9d61a1eb617deb140601a8b96f67e6
  axes:
    batch: 32
    rows: 32
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
