apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x64x128x8-prefill-attention-gqa-fp16-tileops
  description: llama-70b-long
spec:
  operationSpecDigest: sha256:11e92fadf19d915419ae6998c75b4e1cb8c48c8da521cb96fccbefd703980128
  axes:
    batch: 1
    seq_len: 2048
    heads: 64
    head_dim: 128
    kv_heads: 8
  tensors: {}
  correctness:
    comparator: not_asserted
