apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-moe-qwen3-30b-a3b-prefill-4096-tokens
  title: Qwen3 30B-A3B, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:9ce67a5109ed22ef82172131126a580ef596e89e50467bf5807fc31d2d682084
  axes:
    tokens: 4096
    hidden: 2048
    intermediate: 768
    experts: 128
    top_k: 8
  tensors:
    x:
      shape: [4096, 2048]
      dtype: bf16
      data:
        generator: get_inputs
    gate_up:
      shape: [128, 1536, 2048]
      dtype: bf16
      data:
        generator: get_inputs
    down:
      shape: [128, 2048, 768]
      dtype: bf16
      data:
        generator: get_inputs
    chosen:
      shape: [4096, 8]
      dtype: int32
      data:
        generator: get_inputs
    weights:
      shape: [4096, 8]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
