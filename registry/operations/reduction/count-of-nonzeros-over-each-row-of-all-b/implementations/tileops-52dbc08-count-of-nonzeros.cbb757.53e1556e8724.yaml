apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: tileops-52dbc08-count-of-nonzeros-over-each-row-of-all-batches-fp16-tileops
  title: TileOPs 52dbc08
  labels:
    project: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_logical_reduce.py#L125-L147
spec:
  projectRevision:
    repository: https://github.com/tile-ai/TileOPs
    commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
    version: 0.0.1.dev884
  operation:
    specDigest: sha256:9d4372fcb6b5eefdc77c3d4d6b1719b0d2dfaa27a8580b1d75df34191f3140b8
  callable:
    language: python
    symbol: tileops.ops.reduction.logical_reduce.CountNonzeroFwdOp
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
