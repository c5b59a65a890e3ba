apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x2048x80x64x1x128-mamba-2-scan-with-dt-bias-and-initial-states-bf16-tileops
  description: mamba2-2p7b-b1-s2k-dt-bias-init-states
spec:
  operationSpecDigest: sha256:d67aec57462a799ff790e9b431b585914eaf35560386619eb3795162a3aafd43
  axes:
    batch: 1
    seq_len: 2048
    heads: 80
    head_dim: 64
    groups: 1
    state_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
