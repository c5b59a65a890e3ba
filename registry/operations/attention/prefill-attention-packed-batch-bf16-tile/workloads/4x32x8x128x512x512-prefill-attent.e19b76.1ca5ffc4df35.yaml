apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x512x512-prefill-attention-packed-batch-bf16-tileops
  description: llama-8b-prefill-dense
spec:
  operationSpecDigest: sha256:d0d36f6cf687b3c71f86cabbe111fd2f034706f234cdcdc98a2651741205d787
  axes:
    batch: 4
    heads: 32
    kv_heads: 8
    head_dim: 128
    seq_len: 512
    context: 512
  tensors: {}
  correctness:
    comparator: not_asserted
