apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-llama-3-70b-down-prefill-4096-tokens
  title: Llama 3 70B down, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 4096
    'n': 8192
    k: 28672
  tensors:
    x:
      shape: [4096, 28672]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [8192, 28672]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
