apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x32x128-rope-forward-llama-3-1-scaling-fp16-tileops
  description: llama31-2d-b1-s8k-h32-d128
spec:
  operationSpecDigest: sha256:f8d24a942b35072fd47cd069b6da6ac22d1fd70bfb3012fc658a6f8c8e0045b8
  axes:
    batch: 1
    seq_len: 8192
    heads: 32
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
