apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: std-linear-cross-entropy-chunked
  title: PyTorch linear_cross_entropy, chunked
  description: It asks for each token's loss, and so computes the logits twice. The function's own mean is summed in bfloat16, and over many chunks that is too far off to pass.
  labels:
    project: pytorch
spec:
  projectRevision: {}
  operation:
    specDigest: sha256:f28047417d2637b8cd4d05af7ff6cac14cf7f88166802027aae54f454817bb16
  callable:
    language: python
    symbol: run
    interface: python_callable
  support:
    hardwareArchitectures: []
    dtypes: []
  source:
    contentDigest: sha256:41f862aab7246041b906011ee3a5e6ea577733706378cb6dfd0efb716b7b8c46
    fileName: chunked.py
    sizeBytes: 562
  licensing:
    declared: Apache-2.0
