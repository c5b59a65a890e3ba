apiVersion: kernelindex.dev/v1alpha1
kind: WorkloadCase
metadata:
  name: 4x32x8x128x512x512-prefill-attention-packed-batch-sm-scale-0-125-fp16-tileops
  description: llama-8b-prefill-dense-sm-scale-0.125
spec:
  operationSpecDigest: sha256:dd49f66189de275767eed8e749f3e56370b38775686c20e64da98149615e13f7
  axes:
    batch: 4
    heads: 32
    kv_heads: 8
    head_dim: 128
    seq_len: 512
    context: 512
  tensors: {}
  correctness:
    comparator: not_asserted
