apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 32x96x56x56-hardswish-forward-bf16-tileops
  description: mbv3-stage2
spec:
  operationSpecDigest: sha256:0996c30af912874271a996b6daf31242f372c52adcc32dd3360157a01bc671d7
  axes:
    batch: 32
    channels: 96
    height: 56
    width: 56
  tensors: {}
  correctness:
    comparator: not_asserted
