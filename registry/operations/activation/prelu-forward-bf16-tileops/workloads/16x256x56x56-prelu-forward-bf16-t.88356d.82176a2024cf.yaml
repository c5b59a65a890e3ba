apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 16x256x56x56-prelu-forward-bf16-tileops
  description: cnn-feat-per-channel
spec:
  operationSpecDigest: sha256:78d4c0a280dcf547ba225d0eaa09eb74c3082df1cc2052e254fa9b59431f241d
  axes:
    batch: 16
    channels: 256
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
