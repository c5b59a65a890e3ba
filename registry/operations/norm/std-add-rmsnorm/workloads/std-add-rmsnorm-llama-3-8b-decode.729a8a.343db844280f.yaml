apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-add-rmsnorm-llama-3-8b-decode-batch-64
  title: Llama 3 8B, decode, batch 64
spec:
  operationSpecDigest: sha256:de10db872122d31a6dc1ec41dc9dce1b81ab497f543b2694db9541deea849e44
  axes:
    tokens: 64
    hidden: 4096
  tensors:
    x:
      shape: [64, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    residual:
      shape: [64, 4096]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [4096]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
