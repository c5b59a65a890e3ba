apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flaggems-5-0-2-argmin-fp16-tileops
  title: FlagGems 5.0.2
  labels:
    project: flaggems
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_argreduce.py#L77-L94
spec:
  projectRevision:
    repository: https://github.com/flagos-ai/FlagGems
    version: '5.0.2'
  operation:
    specDigest: sha256:daaccd76b6ebf2f007b751b30837a2780b65c8cc8291795156bd55e8b0a132bf
  callable:
    language: python
    symbol: flag_gems.ops.argmin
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
