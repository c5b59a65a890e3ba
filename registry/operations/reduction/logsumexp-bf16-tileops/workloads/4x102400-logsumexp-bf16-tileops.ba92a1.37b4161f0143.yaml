apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-logsumexp-bf16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:4fb1778ea6771e7b64ba1bd69b697a1dcbf8337138bae9ed2d19d1ee2fbba3ab
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
