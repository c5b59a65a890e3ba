apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 1x8192x16x2x128-decode-attention-bf16-aiconfigurator
  description: Llama 3 70B, Qwen3 32B, on one of 4 GPUs
spec:
  operationSpecDigest: sha256:afad46028c308a538b23e3ad154279f2ab4f9fccc2af31991d5d03469dfdf5a5
  axes:
    batch: 1
    seq_len: 8192
    heads: 16
    kv_heads: 2
    head_dim: 128
  tensors: {}
  correctness:
    comparator: not_asserted
