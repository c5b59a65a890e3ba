apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-add-rmsnorm-deepseek-v3-decode-batch-128
  title: DeepSeek-V3, decode, batch 128
spec:
  operationSpecDigest: sha256:de10db872122d31a6dc1ec41dc9dce1b81ab497f543b2694db9541deea849e44
  axes:
    tokens: 128
    hidden: 7168
  tensors:
    x:
      shape: [128, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    residual:
      shape: [128, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [7168]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
