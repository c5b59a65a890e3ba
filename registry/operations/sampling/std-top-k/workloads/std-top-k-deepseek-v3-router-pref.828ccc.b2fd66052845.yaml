apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-top-k-deepseek-v3-router-prefill-8192-tokens
  title: DeepSeek-V3 router, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:aa8f74b316171758652a6dae2e1c8f392b5614c5624e4d157b9a1ce44ea7c9e5
  axes:
    rows: 8192
    columns: 256
    k: 8
  tensors:
    logits:
      shape: [8192, 256]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
