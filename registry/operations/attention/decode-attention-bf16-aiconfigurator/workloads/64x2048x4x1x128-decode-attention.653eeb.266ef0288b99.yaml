apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x2048x4x1x128-decode-attention-bf16-aiconfigurator
  description: Llama 3 8B, Qwen3 30B-A3B, on one of 8 GPUs
spec:
  operationSpecDigest: sha256:afad46028c308a538b23e3ad154279f2ab4f9fccc2af31991d5d03469dfdf5a5
  axes:
    batch: 64
    seq_len: 2048
    heads: 4
    kv_heads: 1
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
