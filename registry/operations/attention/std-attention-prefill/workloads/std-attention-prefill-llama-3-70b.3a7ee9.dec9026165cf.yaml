apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-prefill-llama-3-70b-prefill-4096-tokens
  title: Llama 3 70B, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:9dd4f186021fb517ffc4457a4f3c120010bd700a7479ac0b60659d37350d1d7d
  axes:
    batch: 1
    seq: 4096
    heads: 64
    kv_heads: 8
    head_dim: 128
  tensors:
    q:
      shape: [1, 4096, 64, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [1, 4096, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
    v:
      shape: [1, 4096, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
