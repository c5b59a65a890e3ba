apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: tileops-52dbc08-adaptive-max-pooling-2d-with-indices-fp16-tileops
  title: TileOPs 52dbc08
  labels:
    project: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L1469-L1497
spec:
  projectRevision:
    repository: https://github.com/tile-ai/TileOPs
    commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
    version: 0.0.1.dev884
  operation:
    specDigest: sha256:900113fe9ef50c9de018d5a297c6927f7773b605e03c83dc80fbb2897ad3895a
  callable:
    language: python
    symbol: tileops.ops.pool.AdaptiveMaxPool2dIndicesFwdOp
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: git
    install:
      kind: git
      repository: https://github.com/tile-ai/TileOPs
      command: git clone https://github.com/tile-ai/TileOPs && cd TileOPs && git checkout 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0 && pip install . -c constraints.txt
  licensing:
    declared: MIT
