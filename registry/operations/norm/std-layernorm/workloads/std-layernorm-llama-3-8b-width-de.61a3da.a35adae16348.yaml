apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-layernorm-llama-3-8b-width-decode-batch-64
  title: Llama 3 8B width, decode, batch 64
spec:
  operationSpecDigest: sha256:4362bd6fed741f90f510291ef5f4366e713ba40d207a494c36620cecfecf77a6
  axes:
    tokens: 64
    hidden: 4096
  tensors:
    x:
      shape: [64, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [4096]
      dtype: bf16
      data:
        generator: get_inputs
    bias:
      shape: [4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
