apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: fla-0-5-2-deltanet-backward-fp16-tileops
  title: FLA 0.5.2
  labels:
    project: fla
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_deltanet.py#L95-L142
spec:
  projectRevision:
    repository: https://github.com/fla-org/flash-linear-attention
    version: '0.5.2'
  operation:
    specDigest: sha256:a9a265ada620cf5dbb4e05d4ea64e262c2bf7b56058d226e679de01f7bb3e5c4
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
