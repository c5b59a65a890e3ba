apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flashinfer-0-6-16-post3-sliding-window-attention-fp16-tileops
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
    specDigest: sha256:ed7479a7d454eb5cb3f0f03c52e25efdd500fdd17d9473caf3339ad6921e4646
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
