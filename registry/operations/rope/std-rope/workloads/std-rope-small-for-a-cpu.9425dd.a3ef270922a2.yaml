apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rope-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:619e313cc67321234076691ac2711dff2cc2d2519d82a5c714d7483041107ee6
  axes:
    tokens: 64
    heads: 8
    kv_heads: 2
    head_dim: 64
    context: 256
  tensors:
    q:
      shape: [64, 8, 64]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [64, 2, 64]
      dtype: bf16
      data:
        generator: get_inputs
    positions:
      shape: [64]
      dtype: int64
      data:
        generator: get_inputs
    cos_sin:
      shape: [256, 64]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
