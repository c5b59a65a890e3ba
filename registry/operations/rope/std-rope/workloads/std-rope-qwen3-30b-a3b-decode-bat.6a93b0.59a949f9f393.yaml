apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rope-qwen3-30b-a3b-decode-batch-128
  title: Qwen3 30B-A3B, decode, batch 128
spec:
  operationSpecDigest: sha256:619e313cc67321234076691ac2711dff2cc2d2519d82a5c714d7483041107ee6
  axes:
    tokens: 128
    heads: 32
    kv_heads: 4
    head_dim: 128
    context: 32768
  tensors:
    q:
      shape: [128, 32, 128]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [128, 4, 128]
      dtype: bf16
      data:
        generator: get_inputs
    positions:
      shape: [128]
      dtype: int64
      data:
        generator: get_inputs
    cos_sin:
      shape: [32768, 128]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
