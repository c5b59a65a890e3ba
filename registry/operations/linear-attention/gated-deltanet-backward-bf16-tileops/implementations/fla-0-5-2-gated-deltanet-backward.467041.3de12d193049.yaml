apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: fla-0-5-2-gated-deltanet-backward-bf16-tileops
  title: FLA 0.5.2
  labels:
    project: fla
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_gated_deltanet.py#L127-L173
spec:
  projectRevision:
    repository: https://github.com/fla-org/flash-linear-attention
    version: '0.5.2'
  operation:
    specDigest: sha256:dd806c42a563523092b941e7e25b0faf0512c0163dcc08973c2695e53f259fd5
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
