apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x128x1x32768x4-decode-attention-gqa-fp16-tileops
  description: qwen3-30b-a3b-bs1-32k
spec:
  operationSpecDigest: sha256:57ecdc271367e60768c5674b39fcdf4dc443634adc9868ce5b24a43a94c041d3
  axes:
    heads: 32
    head_dim: 128
    batch: 1
    seq_len: 32768
    kv_heads: 4
  tensors: {}
  correctness:
    comparator: not_asserted
