apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-qwen3-32b-qkv-prefill-4096-tokens
  title: Qwen3 32B QKV, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 4096
    'n': 10240
    k: 5120
  tensors:
    x:
      shape: [4096, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [10240, 5120]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
