apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-swiglu-qwen3-32b-decode-batch-64
  title: Qwen3 32B, decode, batch 64
spec:
  operationSpecDigest: sha256:bf116c4c1b5992016b52cb3e35ab4821e263ebb8dcf4bbed1d4b3badce438af1
  axes:
    tokens: 64
    intermediate: 25600
  tensors:
    gate_up:
      shape: [64, 51200]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
