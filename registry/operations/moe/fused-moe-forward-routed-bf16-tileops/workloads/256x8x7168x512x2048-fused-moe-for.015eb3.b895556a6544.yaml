apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 256x8x7168x512x2048-fused-moe-forward-routed-bf16-tileops
  description: deepseek-v3-decode
spec:
  operationSpecDigest: sha256:9695e7318335699f88a88eed44fc040eb2bf495b36d9eef95857cb36e2064780
  axes:
    experts: 256
    top_k: 8
    hidden: 7168
    tokens: 512
    intermediate: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
