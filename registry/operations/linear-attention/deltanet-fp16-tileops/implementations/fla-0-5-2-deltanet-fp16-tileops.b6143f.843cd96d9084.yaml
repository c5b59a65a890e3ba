apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: fla-0-5-2-deltanet-fp16-tileops
  title: FLA 0.5.2
  labels:
    project: fla
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_deltanet.py#L57-L85
spec:
  projectRevision:
    repository: https://github.com/fla-org/flash-linear-attention
    version: '0.5.2'
  operation:
    specDigest: sha256:3fe973704fed0f5fdb056e0cfdfec0d0f325714f1fb61709e24efedf6f223942
  callable:
    language: python
    symbol: fla.ops.delta_rule.chunk_delta_rule
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: flash-linear-attention
      version: '0.5.2'
  licensing:
    declared: MIT
