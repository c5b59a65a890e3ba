apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-prefill-qwen3-30b-a3b-prefill-2-prompts-of-4096
  title: Qwen3 30B-A3B, prefill, 2 prompts of 4,096
spec:
  operationSpecDigest: sha256:9dd4f186021fb517ffc4457a4f3c120010bd700a7479ac0b60659d37350d1d7d
  axes:
    batch: 2
    seq: 4096
    heads: 32
    kv_heads: 4
    head_dim: 128
  tensors:
    q:
      shape: [2, 4096, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [2, 4096, 4, 128]
      dtype: bf16
      data:
        generator: get_inputs
    v:
      shape: [2, 4096, 4, 128]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
