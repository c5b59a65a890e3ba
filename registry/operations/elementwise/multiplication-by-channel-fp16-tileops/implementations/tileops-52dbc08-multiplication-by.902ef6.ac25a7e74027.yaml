apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: tileops-52dbc08-multiplication-by-channel-fp16-tileops
  title: TileOPs 52dbc08
  labels:
    project: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_elementwise_manifest.py#L524-L529
spec:
  projectRevision:
    repository: https://github.com/tile-ai/TileOPs
    commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
    version: 0.0.1.dev884
  operation:
    specDigest: sha256:be4e7d717899d2ee4f545eb3a40a6f797bdbd1b5e2c66663ac098ff4e90d05b3
  callable:
    language: python
    symbol: tileops.ops.elementwise.arithmetic.MulFwdOp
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
