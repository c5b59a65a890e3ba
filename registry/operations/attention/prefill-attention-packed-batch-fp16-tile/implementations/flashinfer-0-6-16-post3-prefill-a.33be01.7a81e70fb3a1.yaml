apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flashinfer-0-6-16-post3-prefill-attention-packed-batch-fp16-tileops
  title: FlashInfer 0.6.16.post3
  labels:
    project: flashinfer
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/attention/bench_gqa.py#L364-L409
spec:
  projectRevision:
    repository: https://github.com/flashinfer-ai/flashinfer
    version: 0.6.16.post3
  operation:
    specDigest: sha256:52457ee5b72386c04c50c70d99ebcaeb0587ab8f3a3ceed3006c57d3445a9765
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
