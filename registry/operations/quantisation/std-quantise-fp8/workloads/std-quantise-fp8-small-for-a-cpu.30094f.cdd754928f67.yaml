apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-quantise-fp8-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:2625e9504868670f255425c3c5c0d0efbe83f3431d62637a9a787ba430689fb0
  axes:
    tokens: 64
    hidden: 1024
  tensors:
    x:
      shape: [64, 1024]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
