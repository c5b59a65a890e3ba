apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-log-softmax-forward-fp16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:33546901abd3e0ffe43753c42493530532386901f5689ccb23ad08f8335b28e3
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
