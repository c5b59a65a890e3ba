apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: std-swiglu-llama-3-70b-prefill-4096-tokens
  title: Llama 3 70B, prefill, 4,096 tokens
spec:
  operationSpecDigest: sha256:bf116c4c1b5992016b52cb3e35ab4821e263ebb8dcf4bbed1d4b3badce438af1
  axes:
    tokens: 4096
    intermediate: 28672
  tensors:
    gate_up:
      shape: [4096, 57344]
      dtype: bf16
      data:
        generator: get_inputs
  correctness:
    comparator: truth_memory_and_edges
    nanPolicy: reject
    infinityPolicy: exact_match
