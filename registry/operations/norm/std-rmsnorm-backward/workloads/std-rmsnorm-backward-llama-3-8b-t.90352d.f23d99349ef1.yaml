apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-rmsnorm-backward-llama-3-8b-training-8192-tokens
  title: Llama 3 8B, training, 8,192 tokens
spec:
  operationSpecDigest: sha256:c013292a452588b2e9ec6c4925bbc9232f015c55ccf5c93904a37647bbab883e
  axes:
    tokens: 8192
    hidden: 4096
  tensors:
    x:
      shape: [8192, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [4096]
      dtype: bf16
      data:
        generator: get_inputs
    grad:
      shape: [8192, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    rstd:
      shape: [8192, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
