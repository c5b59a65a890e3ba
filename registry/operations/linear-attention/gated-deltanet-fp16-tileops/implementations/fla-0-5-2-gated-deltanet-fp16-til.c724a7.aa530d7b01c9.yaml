apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: fla-0-5-2-gated-deltanet-fp16-tileops
  title: FLA 0.5.2
  labels:
    project: fla
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_gated_deltanet.py#L67-L89
spec:
  projectRevision:
    repository: https://github.com/fla-org/flash-linear-attention
    version: '0.5.2'
  operation:
    specDigest: sha256:e2849263bc4c5a6dbe2cd242c3464065fc44dba968f0201d1d18473369d6c34c
  callable:
    language: python
    symbol: fla.ops.gated_delta_rule.chunk_gated_delta_rule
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
