apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-llama-3-8b-qkv-decode-batch-64
  title: Llama 3 8B QKV, decode, batch 64
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 64
    'n': 6144
    k: 4096
  tensors:
    x:
      shape: [64, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [6144, 4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
