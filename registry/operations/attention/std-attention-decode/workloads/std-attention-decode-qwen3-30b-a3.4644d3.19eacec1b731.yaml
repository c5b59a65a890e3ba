apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-decode-qwen3-30b-a3b-decode-batch-8-context-32768
  title: Qwen3 30B-A3B, decode, batch 8, context 32,768
spec:
  operationSpecDigest: sha256:d2d6414dfae8a0f3605d98debfc01916b94b51557db33ebe961c6b75cf567fb2
  axes:
    batch: 8
    context: 32768
    heads: 32
    kv_heads: 4
    head_dim: 128
  tensors:
    q:
      shape: [8, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k_cache:
      shape: [1024, 256, 4, 128]
      dtype: bf16
      data:
        generator: get_inputs
    v_cache:
      shape: [1024, 256, 4, 128]
      dtype: bf16
      data:
        generator: get_inputs
    page_table:
      shape: [8, 128]
      dtype: int32
      data:
        generator: get_inputs
    lengths:
      shape: [8]
      dtype: int32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
