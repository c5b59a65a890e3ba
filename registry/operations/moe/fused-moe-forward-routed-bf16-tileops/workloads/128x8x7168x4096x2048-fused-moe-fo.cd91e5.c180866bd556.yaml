apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 128x8x7168x4096x2048-fused-moe-forward-routed-bf16-tileops
  description: qwen3-235b-prefill
spec:
  operationSpecDigest: sha256:9695e7318335699f88a88eed44fc040eb2bf495b36d9eef95857cb36e2064780
  axes:
    experts: 128
    top_k: 8
    hidden: 7168
    tokens: 4096
    intermediate: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
