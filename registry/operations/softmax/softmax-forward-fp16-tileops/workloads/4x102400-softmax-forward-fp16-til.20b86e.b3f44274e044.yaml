apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-softmax-forward-fp16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:4eb0c42f9ecf5d72b163c4cbf777034ec8080d1841666ea89b1057fce4621300
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
