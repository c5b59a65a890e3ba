apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-add-rmsnorm-llama-3-70b-prefill-8192-tokens
  title: Llama 3 70B, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:de10db872122d31a6dc1ec41dc9dce1b81ab497f543b2694db9541deea849e44
  axes:
    tokens: 8192
    hidden: 8192
  tensors:
    x:
      shape: [8192, 8192]
      dtype: bf16
      data:
        generator: get_inputs
    residual:
      shape: [8192, 8192]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [8192]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
