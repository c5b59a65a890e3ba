apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-deepseek-v3-attention-output-decode-batch-128
  title: DeepSeek-V3 attention output, decode, batch 128
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 128
    'n': 7168
    k: 16384
  tensors:
    x:
      shape: [128, 16384]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [7168, 16384]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
