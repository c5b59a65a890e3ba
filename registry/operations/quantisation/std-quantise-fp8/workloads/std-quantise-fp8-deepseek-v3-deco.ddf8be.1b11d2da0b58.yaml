apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-quantise-fp8-deepseek-v3-decode-batch-128
  title: DeepSeek-V3, decode, batch 128
spec:
  operationSpecDigest: sha256:2625e9504868670f255425c3c5c0d0efbe83f3431d62637a9a787ba430689fb0
  axes:
    tokens: 128
    hidden: 7168
  tensors:
    x:
      shape: [128, 7168]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
