apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x102400-log-softmax-forward-bf16-tileops
  description: lm-head-logits
spec:
  operationSpecDigest: sha256:dc4115bbd403c8cdeefe2548fdd781a26b8462e41ed0c8693ca207a950c68ca0
  axes:
    rows: 4
    columns: 102400
  tensors: {}
  correctness:
    comparator: not_asserted
