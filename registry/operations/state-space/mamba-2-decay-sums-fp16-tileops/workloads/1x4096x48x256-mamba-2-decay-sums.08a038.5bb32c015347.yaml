apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x256-mamba-2-decay-sums-fp16-tileops
  description: mamba2-780m-b1-s4k
spec:
  operationSpecDigest: sha256:735e2cf231300113e0286f8afdfe98dea87b3ab86b4c974dd0ac04164a95d1fb
  axes:
    batch: 1
    seq_len: 4096
    heads: 48
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
