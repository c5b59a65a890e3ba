apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: flaggems-5-0-2-average-pooling-2d-count-include-pad-false-divisor-override-7-bf16-tileops
  title: FlagGems 5.0.2
  labels:
    project: flaggems
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L791-L842
spec:
  projectRevision:
    repository: https://github.com/flagos-ai/FlagGems
    version: '5.0.2'
  operation:
    specDigest: sha256:39b4dc2ec390c56e18979dc8fe20022d6a216d98568c7e3c131516afa8423ecb
  callable:
    language: python
    symbol: flag_gems.ops.avg_pool2d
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
