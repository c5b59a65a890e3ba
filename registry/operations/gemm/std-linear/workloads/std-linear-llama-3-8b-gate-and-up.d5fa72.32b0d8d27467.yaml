apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-llama-3-8b-gate-and-up-prefill-4096-tokens
  title: Llama 3 8B gate and up, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 4096
    'n': 28672
    k: 4096
  tensors:
    x:
      shape: [4096, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [28672, 4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
