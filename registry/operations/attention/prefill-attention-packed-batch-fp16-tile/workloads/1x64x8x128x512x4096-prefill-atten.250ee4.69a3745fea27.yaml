apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x8x128x512x4096-prefill-attention-packed-batch-fp16-tileops
  description: llama-70b-prefill-dense-q-lt-kv
spec:
  operationSpecDigest: sha256:52457ee5b72386c04c50c70d99ebcaeb0587ab8f3a3ceed3006c57d3445a9765
  axes:
    batch: 1
    heads: 64
    kv_heads: 8
    head_dim: 128
    seq_len: 512
    context: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
