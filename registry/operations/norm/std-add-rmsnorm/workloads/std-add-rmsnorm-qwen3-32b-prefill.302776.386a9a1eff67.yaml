apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-add-rmsnorm-qwen3-32b-prefill-8192-tokens
  title: Qwen3 32B, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:de10db872122d31a6dc1ec41dc9dce1b81ab497f543b2694db9541deea849e44
  axes:
    tokens: 8192
    hidden: 5120
  tensors:
    x:
      shape: [8192, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    residual:
      shape: [8192, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [5120]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
