apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-moe-deepseek-v3-on-one-of-8-gpus-decode-batch-256
  title: DeepSeek-V3 on one of 8 GPUs, decode, batch 256
spec:
  operationSpecDigest: sha256:9ce67a5109ed22ef82172131126a580ef596e89e50467bf5807fc31d2d682084
  axes:
    tokens: 256
    hidden: 7168
    intermediate: 256
    experts: 256
    top_k: 8
  tensors:
    x:
      shape: [256, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    gate_up:
      shape: [256, 512, 7168]
      dtype: bf16
      data:
        generator: get_inputs
    down:
      shape: [256, 7168, 256]
      dtype: bf16
      data:
        generator: get_inputs
    chosen:
      shape: [256, 8]
      dtype: int32
      data:
        generator: get_inputs
    weights:
      shape: [256, 8]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
