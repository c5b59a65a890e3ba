apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x131072x32x128x128x64-gated-deltanet-prefill-fp16-tileops
  description: qwen35-gdn-prefill-b1-s128k-h32-d128-bthd
spec:
  operationSpecDigest: sha256:e862624db5be3b5760ae67da93ed329fee20ab75511f3e6aac6f8929465662e1
  axes:
    batch: 1
    seq_len: 131072
    heads: 32
    key_dim: 128
    value_dim: 128
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
