apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x8192x32x4x128-decode-attention-bf16-aiconfigurator
  description: Qwen3 30B-A3B
spec:
  operationSpecDigest: sha256:afad46028c308a538b23e3ad154279f2ab4f9fccc2af31991d5d03469dfdf5a5
  axes:
    batch: 64
    seq_len: 8192
    heads: 32
    kv_heads: 4
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
