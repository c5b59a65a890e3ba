apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x512x512-prefill-attention-packed-batch-fp16-tileops
  description: llama-8b-prefill-dense
spec:
  operationSpecDigest: sha256:52457ee5b72386c04c50c70d99ebcaeb0587ab8f3a3ceed3006c57d3445a9765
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
