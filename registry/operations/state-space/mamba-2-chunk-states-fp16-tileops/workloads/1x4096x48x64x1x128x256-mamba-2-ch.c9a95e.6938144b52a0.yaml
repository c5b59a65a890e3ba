apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x4096x48x64x1x128x256-mamba-2-chunk-states-fp16-tileops
  description: mamba2-780m-b1-s4k
spec:
  operationSpecDigest: sha256:5ee09f008768adae0ca3f80dd880c87980253968268a315fe4ec634d40461d32
  axes:
    batch: 1
    seq_len: 4096
    heads: 48
    head_dim: 64
    groups: 1
    state_dim: 128
    chunk: 256
  tensors: {}
  correctness:
    comparator: not_asserted
