apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-swiglu-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:bf116c4c1b5992016b52cb3e35ab4821e263ebb8dcf4bbed1d4b3badce438af1
  axes:
    tokens: 32
    intermediate: 1024
  tensors:
    gate_up:
      shape: [32, 2048]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
