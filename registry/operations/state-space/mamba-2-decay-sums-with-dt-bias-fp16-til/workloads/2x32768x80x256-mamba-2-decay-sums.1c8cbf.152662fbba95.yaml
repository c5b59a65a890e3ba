apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2x32768x80x256-mamba-2-decay-sums-with-dt-bias-fp16-tileops
  description: mamba2-2p7b-b2-s32k-dt-bias
spec:
  operationSpecDigest: sha256:c8d6c2f0bd48daae3cf36fd9a327364d14ecb95ffd67cf2efecaba97bfb06e9a
  axes:
    batch: 2
    seq_len: 32768
    heads: 80
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
