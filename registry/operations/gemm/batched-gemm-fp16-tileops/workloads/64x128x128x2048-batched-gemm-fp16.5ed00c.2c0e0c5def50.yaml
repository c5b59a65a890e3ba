apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 64x128x128x2048-batched-gemm-fp16-tileops
  description: mha-decode-b64-pv
spec:
  operationSpecDigest: sha256:250f8a00e127c60fb756c5e198996dcafca79ee792f669a313731c252b4adad7
  axes:
    batch: 64
    m: 128
    'n': 128
    k: 2048
  tensors: {}
  correctness:
    comparator: not_asserted
