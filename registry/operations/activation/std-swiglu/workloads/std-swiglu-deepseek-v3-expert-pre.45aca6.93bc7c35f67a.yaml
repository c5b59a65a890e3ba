apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-swiglu-deepseek-v3-expert-prefill-8192-tokens
  title: DeepSeek-V3 expert, prefill, 8,192 tokens
spec:
  operationSpecDigest: sha256:bf116c4c1b5992016b52cb3e35ab4821e263ebb8dcf4bbed1d4b3badce438af1
  axes:
    tokens: 8192
    intermediate: 2048
  tensors:
    gate_up:
      shape: [8192, 4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
