apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-softmax-qwen3-logits-decode-batch-256
  title: Qwen3 logits, decode, batch 256
spec:
  operationSpecDigest: sha256:4fbe4a649752dc7414e054f2c0476734365680ad48b833dcd0f74ae9ab4d8869
  axes:
    rows: 256
    columns: 151936
  tensors:
    logits:
      shape: [256, 151936]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
