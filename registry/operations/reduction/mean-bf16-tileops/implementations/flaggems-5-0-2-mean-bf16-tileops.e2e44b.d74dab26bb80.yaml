apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flaggems-5-0-2-mean-bf16-tileops
  title: FlagGems 5.0.2
  labels:
    project: flaggems
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_reduce.py#L116-L144
spec:
  projectRevision:
    repository: https://github.com/flagos-ai/FlagGems
    version: '5.0.2'
  operation:
    specDigest: sha256:311199b2f939d6f50e0f12367beeef05e483bb1b7f0f86b21775feef2946733d
  callable:
    language: python
    symbol: flag_gems.ops.mean_dim
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: flag_gems
      version: '5.0.2'
  licensing:
    declared: Apache-2.0
