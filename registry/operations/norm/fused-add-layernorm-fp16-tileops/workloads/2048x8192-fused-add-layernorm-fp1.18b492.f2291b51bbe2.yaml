apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-fused-add-layernorm-fp16-tileops
  description: llama-70b-prefill
spec:
  operationSpecDigest: sha256:b91aa80a1ad0bb50edf6975d3452711269fd6567f6fea6755b2c37be5b44af88
  axes:
    tokens: 2048
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
