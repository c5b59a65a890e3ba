apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-decode-llama-3-8b-decode-batch-1-context-8192
  title: Llama 3 8B, decode, batch 1, context 8,192
spec:
  operationSpecDigest: sha256:d2d6414dfae8a0f3605d98debfc01916b94b51557db33ebe961c6b75cf567fb2
  axes:
    batch: 1
    context: 8192
    heads: 32
    kv_heads: 8
    head_dim: 128
  tensors:
    q:
      shape: [1, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k_cache:
      shape: [32, 256, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
    v_cache:
      shape: [32, 256, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
    page_table:
      shape: [1, 32]
      dtype: int32
      data:
        generator: get_inputs
    lengths:
      shape: [1]
      dtype: int32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
