apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x16x128x128x64-gated-deltanet-bf16-tileops
  description: gdn-bthd-b1-s4k-h16-d128
spec:
  operationSpecDigest: sha256:7ee4b1bdfb0ce6b16dda1fc2125d05484f2c28fa81a86e85feeff69a8d856baf
  axes:
    batch: 1
    seq_len: 4096
    heads: 16
    key_dim: 128
    value_dim: 128
    chunk: 64
  tensors: {}
  correctness:
    comparator: not_asserted
