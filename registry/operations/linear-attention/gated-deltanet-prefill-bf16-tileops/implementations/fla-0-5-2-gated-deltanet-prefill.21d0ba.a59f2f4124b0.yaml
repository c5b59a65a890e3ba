apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: fla-0-5-2-gated-deltanet-prefill-bf16-tileops
  title: FLA 0.5.2
  labels:
    project: fla
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_gated_deltanet_prefill.py#L158-L186
spec:
  projectRevision:
    repository: https://github.com/fla-org/flash-linear-attention
    version: '0.5.2'
  operation:
    specDigest: sha256:9aa75848e42265fe43d78bb75b11a6d9766f49f565326ff016d4626ac8db7169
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
