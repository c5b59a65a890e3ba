apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 2048x4096-addition-forward-bf16-tileops
  description: hidden-state-prefill
spec:
  operationSpecDigest: sha256:831f61db634170a9e32232cbfb0c41b33d2249f618a30bc341e63bb1bc42bbd3
  axes:
    rows: 2048
    columns: 4096
  tensors: {}
  correctness:
    comparator: not_asserted
