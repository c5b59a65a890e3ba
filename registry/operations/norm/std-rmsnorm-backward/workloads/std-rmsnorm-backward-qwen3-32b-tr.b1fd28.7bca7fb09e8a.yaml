apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rmsnorm-backward-qwen3-32b-training-4096-tokens
  title: Qwen3 32B, training, 4,096 tokens
spec:
  operationSpecDigest: sha256:c013292a452588b2e9ec6c4925bbc9232f015c55ccf5c93904a37647bbab883e
  axes:
    tokens: 4096
    hidden: 5120
  tensors:
    x:
      shape: [4096, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [5120]
      dtype: bf16
      data:
        generator: get_inputs
    grad:
      shape: [4096, 5120]
      dtype: bf16
      data:
        generator: get_inputs
    rstd:
      shape: [4096, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
