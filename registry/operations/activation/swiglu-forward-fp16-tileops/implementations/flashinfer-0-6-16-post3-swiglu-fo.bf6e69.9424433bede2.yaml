apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flashinfer-0-6-16-post3-swiglu-forward-fp16-tileops
  title: FlashInfer 0.6.16.post3
  labels:
    project: flashinfer
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_binary_elementwise.py#L663-L667
spec:
  projectRevision:
    repository: https://github.com/flashinfer-ai/flashinfer
    version: 0.6.16.post3
  operation:
    specDigest: sha256:4f5320e73a80cfb7a7cb32865bd39682ef8376dd262ed2dc7ec326b76a387d7c
  callable:
    language: python
    symbol: flashinfer.silu_and_mul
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
