apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-linear-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:c791a1e5b3f7e53797f75a6508c9a3c854f57879bfd748d1d06ff8a75f359b06
  axes:
    m: 32
    'n': 128
    k: 512
  tensors:
    x:
      shape: [32, 512]
      dtype: bf16
      data:
        generator: get_inputs
    weight:
      shape: [128, 512]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
