apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x64x128x128-deltanet-decoding-bf16-tileops
  description: delta-decode-serving-b1-h64-d128
spec:
  operationSpecDigest: sha256:286b7bb4035a0b072457adc2e87cd21c77432d155183b9a7a9fe46b248f8d374
  axes:
    batch: 1
    heads: 64
    key_dim: 128
    value_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
