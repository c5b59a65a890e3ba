apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x8192-rms-norm-forward-bf16-tileops
  description: llama-70b-prefill
spec:
  operationSpecDigest: sha256:1c2a162e8d481a53ad0ba0339a45929c492d4e94d526ce5f14a1f017f444f9ea
  axes:
    tokens: 2048
    hidden: 8192
  tensors: {}
  correctness:
    comparator: not_asserted
