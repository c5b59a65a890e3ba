apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-moe-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:9ce67a5109ed22ef82172131126a580ef596e89e50467bf5807fc31d2d682084
  axes:
    tokens: 16
    hidden: 128
    intermediate: 64
    experts: 4
    top_k: 2
  tensors:
    x:
      shape: [16, 128]
      dtype: bf16
      data:
        generator: get_inputs
    gate_up:
      shape: [4, 128, 128]
      dtype: bf16
      data:
        generator: get_inputs
    down:
      shape: [4, 128, 64]
      dtype: bf16
      data:
        generator: get_inputs
    chosen:
      shape: [16, 2]
      dtype: int32
      data:
        generator: get_inputs
    weights:
      shape: [16, 2]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
