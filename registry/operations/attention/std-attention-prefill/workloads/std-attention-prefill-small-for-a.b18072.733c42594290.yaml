apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-attention-prefill-small-for-a-cpu
  title: Small, for a CPU
spec:
  operationSpecDigest: sha256:9dd4f186021fb517ffc4457a4f3c120010bd700a7479ac0b60659d37350d1d7d
  axes:
    batch: 2
    seq: 64
    heads: 4
    kv_heads: 2
    head_dim: 64
  tensors:
    q:
      shape: [2, 64, 4, 64]
      dtype: bf16
      data:
        generator: get_inputs
    k:
      shape: [2, 64, 2, 64]
      dtype: bf16
      data:
        generator: get_inputs
    v:
      shape: [2, 64, 2, 64]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
