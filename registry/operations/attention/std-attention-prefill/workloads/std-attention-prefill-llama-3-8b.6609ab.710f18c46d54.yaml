apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-prefill-llama-3-8b-prefill-8-prompts-of-1024
  title: Llama 3 8B, prefill, 8 prompts of 1,024
spec:
  operationSpecDigest: sha256:9dd4f186021fb517ffc4457a4f3c120010bd700a7479ac0b60659d37350d1d7d
  axes:
    batch: 8
    seq: 1024
    heads: 32
    kv_heads: 8
    head_dim: 128
  tensors:
    q:
      shape: [8, 1024, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [8, 1024, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
    v:
      shape: [8, 1024, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
