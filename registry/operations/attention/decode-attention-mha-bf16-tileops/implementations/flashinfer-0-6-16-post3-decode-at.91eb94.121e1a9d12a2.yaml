apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flashinfer-0-6-16-post3-decode-attention-mha-bf16-tileops
  title: FlashInfer 0.6.16.post3
  labels:
    project: flashinfer
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/attention/bench_mha_decode.py#L70-L91
spec:
  projectRevision:
    repository: https://github.com/flashinfer-ai/flashinfer
    version: 0.6.16.post3
  operation:
    specDigest: sha256:409b910483f70b0281f3322203557a5e2de3632a8153c852a3335f8fb60434c2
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
