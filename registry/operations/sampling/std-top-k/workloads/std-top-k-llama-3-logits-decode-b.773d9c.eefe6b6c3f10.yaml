apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-top-k-llama-3-logits-decode-batch-1
  title: Llama 3 logits, decode, batch 1
spec:
  operationSpecDigest: sha256:aa8f74b316171758652a6dae2e1c8f392b5614c5624e4d157b9a1ce44ea7c9e5
  axes:
    rows: 1
    columns: 128256
    k: 50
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
