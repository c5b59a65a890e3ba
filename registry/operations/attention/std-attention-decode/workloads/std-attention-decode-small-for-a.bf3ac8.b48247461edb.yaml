apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-decode-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:d2d6414dfae8a0f3605d98debfc01916b94b51557db33ebe961c6b75cf567fb2
  axes:
    batch: 2
    context: 512
    heads: 4
    kv_heads: 2
    head_dim: 64
  tensors:
    q:
      shape: [2, 4, 64]
      dtype: bf16
      data:
        generator: get_inputs
    k_cache:
      shape: [4, 256, 2, 64]
      dtype: bf16
      data:
        generator: get_inputs
    v_cache:
      shape: [4, 256, 2, 64]
      dtype: bf16
      data:
        generator: get_inputs
    page_table:
      shape: [2, 2]
      dtype: int32
      data:
        generator: get_inputs
    lengths:
      shape: [2]
      dtype: int32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
