apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x512x512-prefill-attention-packed-batch-softcap-50-fp16-tileops
  description: llama-8b-prefill-dense-softcap50
spec:
  operationSpecDigest: sha256:14ab791182b2624a977b4ca536c64b38580159ab41e056f2e860107067ce22ad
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
