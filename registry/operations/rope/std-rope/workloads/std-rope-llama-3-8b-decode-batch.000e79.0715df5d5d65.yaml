apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rope-llama-3-8b-decode-batch-64
  title: Llama 3 8B, decode, batch 64
spec:
  operationSpecDigest: sha256:619e313cc67321234076691ac2711dff2cc2d2519d82a5c714d7483041107ee6
  axes:
    tokens: 64
    heads: 32
    kv_heads: 8
    head_dim: 128
    context: 8192
  tensors:
    q:
      shape: [64, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [64, 8, 128]
      dtype: bf16
      data:
        generator: get_inputs
    positions:
      shape: [64]
      dtype: int64
      data:
        generator: get_inputs
    cos_sin:
      shape: [8192, 128]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
