apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: tileops-52dbc08-rope-forward-positions-fp16-tileops
  title: TileOPs 52dbc08
  labels:
    project: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_rope.py#L241-L290
spec:
  projectRevision:
    repository: https://github.com/tile-ai/TileOPs
    commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
    version: 0.0.1.dev884
  operation:
    specDigest: sha256:45dc25b6b2d0677f38d1b15c7c320b9f194f0d9fa958a54706e9d1b23bba16bc
  callable:
    language: python
    symbol: tileops.ops.rope.RopeNeoxPositionIdsFwdOp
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
