apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flashinfer-0-6-16-post3-sliding-window-attention-bf16-tileops
  title: FlashInfer 0.6.16.post3
  labels:
    project: flashinfer
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/attention/bench_gqa_sliding_window.py#L116-L165
spec:
  projectRevision:
    repository: https://github.com/flashinfer-ai/flashinfer
    version: 0.6.16.post3
  operation:
    specDigest: sha256:94b2f3a7af6be62e4e61b5a41b8c41f219b313ed23874191b502e733c692fafb
  callable:
    language: python
    symbol: flashinfer.prefill.BatchPrefillWithRaggedKVCacheWrapper
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: flashinfer-python
      version: 0.6.16.post3
  licensing:
    declared: Apache-2.0
