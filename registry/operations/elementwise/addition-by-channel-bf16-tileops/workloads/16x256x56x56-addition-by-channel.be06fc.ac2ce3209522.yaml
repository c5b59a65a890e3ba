apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-addition-by-channel-bf16-tileops
  description: cnn-feat-broadcast
spec:
  operationSpecDigest: sha256:596bf4190eb5cb402a9b2b19f8678c69c79fbe1fbf7ab83861ab6199be573414
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
