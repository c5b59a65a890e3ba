apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-fp8-deepseek-v3-attention-output-decode-batch-128
  title: DeepSeek-V3 attention output, decode, batch 128
spec:
  operationSpecDigest: sha256:124aff24408587f171dda8aa785305d83e5df023126511c7cdc8851634fbe512
  axes:
    m: 128
    'n': 7168
    k: 16384
  tensors:
    x:
      shape: [128, 16384]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    weight:
      shape: [7168, 16384]
      dtype: fp8_e4m3
      data:
        generator: get_inputs
    x_scale:
      shape: [128, 1]
      dtype: fp32
      data:
        generator: get_inputs
    weight_scale:
      shape: [7168, 1]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
