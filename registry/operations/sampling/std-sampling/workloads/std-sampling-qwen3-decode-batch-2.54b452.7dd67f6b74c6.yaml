apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-sampling-qwen3-decode-batch-256
  title: Qwen3, decode, batch 256
spec:
  operationSpecDigest: sha256:c3298d1aeea949c34b43e7f360065984225b4193c1e030f372e2f90cbb127ea4
  axes:
    batch: 256
    vocab: 151936
  tensors:
    probs:
      shape: [256, 151936]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
