apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 8x128x128x64x32768-mla-decoding-fp16-tileops
  description: deepseek-v2-32k
spec:
  operationSpecDigest: sha256:12d7a9b6f0b7e806716d215797c05cc7680b69ac828b48996f58af2c15b95644
  axes:
    batch: 8
    heads: 128
    head_dim: 128
    rope_dim: 64
    seq_len: 32768
  tensors: {}
  correctness:
    comparator: not_asserted
