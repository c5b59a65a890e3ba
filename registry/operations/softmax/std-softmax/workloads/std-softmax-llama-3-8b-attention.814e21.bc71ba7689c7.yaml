apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-softmax-llama-3-8b-attention-scores-prefill-1024-tokens
  title: Llama 3 8B attention scores, prefill, 1,024 tokens
spec:
  operationSpecDigest: sha256:4fbe4a649752dc7414e054f2c0476734365680ad48b833dcd0f74ae9ab4d8869
  axes:
    rows: 32768
    columns: 1024
  tensors:
    logits:
      shape: [32768, 1024]
      dtype: fp32
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
