apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x32768x32x128x128x64-gated-deltanet-prefill-bf16-tileops
  description: qwen35-gdn-prefill-b1-s32k-h32-d128-bthd
spec:
  operationSpecDigest: sha256:9aa75848e42265fe43d78bb75b11a6d9766f49f565326ff016d4626ac8db7169
  axes:
    batch: 1
    seq_len: 32768
    heads: 32
    key_dim: 128
    value_dim: 128
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
