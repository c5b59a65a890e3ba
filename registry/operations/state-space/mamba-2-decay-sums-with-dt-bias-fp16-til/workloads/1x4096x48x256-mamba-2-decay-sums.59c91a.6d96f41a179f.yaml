apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops
  description: mamba2-780m-b1-s4k-dt-bias
spec:
  operationSpecDigest: sha256:c8d6c2f0bd48daae3cf36fd9a327364d14ecb95ffd67cf2efecaba97bfb06e9a
  axes:
    batch: 1
    seq_len: 4096
    heads: 48
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
