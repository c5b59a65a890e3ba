apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-layernorm-deepseek-v3-width-decode-batch-128
  title: DeepSeek-V3 width, decode, batch 128
spec:
  operationSpecDigest: sha256:4362bd6fed741f90f510291ef5f4366e713ba40d207a494c36620cecfecf77a6
  axes:
    tokens: 128
    hidden: 7168
  tensors:
    x:
      shape: [128, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [7168]
      dtype: bf16
      data:
        generator: get_inputs
    bias:
      shape: [7168]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
