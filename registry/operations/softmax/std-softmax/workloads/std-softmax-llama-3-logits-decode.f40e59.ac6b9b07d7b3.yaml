apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-softmax-llama-3-logits-decode-batch-1
  title: Llama 3 logits, decode, batch 1
spec:
  operationSpecDigest: sha256:4fbe4a649752dc7414e054f2c0476734365680ad48b833dcd0f74ae9ab4d8869
  axes:
    rows: 1
    columns: 128256
  tensors:
    logits:
      shape: [1, 128256]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
