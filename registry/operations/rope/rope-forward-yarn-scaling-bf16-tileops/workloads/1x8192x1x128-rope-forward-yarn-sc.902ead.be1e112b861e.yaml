apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x1x128-rope-forward-yarn-scaling-bf16-tileops
  description: yarn-1d-8k-d128
spec:
  operationSpecDigest: sha256:a0b6a763a2544b102efa243f6979379cdf7c2eb29506216b648b2446b93acb9b
  axes:
    batch: 1
    seq_len: 8192
    heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
