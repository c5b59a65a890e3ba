apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-quantise-fp8-qwen3-32b-prefill-8192-tokens
  title: Qwen3 32B, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:2625e9504868670f255425c3c5c0d0efbe83f3431d62637a9a787ba430689fb0
  axes:
    tokens: 8192
    hidden: 5120
  tensors:
    x:
      shape: [8192, 5120]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
