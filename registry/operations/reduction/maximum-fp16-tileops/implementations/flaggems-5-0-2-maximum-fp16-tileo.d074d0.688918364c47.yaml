apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flaggems-5-0-2-maximum-fp16-tileops
  title: FlagGems 5.0.2
  labels:
    project: flaggems
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_reduce.py#L154-L182
spec:
  projectRevision:
    repository: https://github.com/flagos-ai/FlagGems
    version: '5.0.2'
  operation:
    specDigest: sha256:723c848313ac4592d6d88223d2e918044a51dd970d160c5849c9d7998b28e3cd
  callable:
    language: python
    symbol: flag_gems.ops.amax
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
