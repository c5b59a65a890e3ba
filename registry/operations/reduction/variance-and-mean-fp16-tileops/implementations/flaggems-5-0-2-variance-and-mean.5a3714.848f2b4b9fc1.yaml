apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flaggems-5-0-2-variance-and-mean-fp16-tileops
  title: FlagGems 5.0.2
  labels:
    project: flaggems
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_reduce.py#L333-L363
spec:
  projectRevision:
    repository: https://github.com/flagos-ai/FlagGems
    version: '5.0.2'
  operation:
    specDigest: sha256:901a20c004f1980fb1c9014e112c8401544b31d2e0e4622e38aeee74ece5cb4f
  callable:
    language: python
    symbol: flag_gems.ops.var_mean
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
