apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: tileops-52dbc08-argmax-over-the-batch-fp16-tileops
  title: TileOPs 52dbc08
  labels:
    project: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_argreduce.py#L53-L70
spec:
  projectRevision:
    repository: https://github.com/tile-ai/TileOPs
    commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
    version: 0.0.1.dev884
  operation:
    specDigest: sha256:c1f1362ee65437d8995372dbcf13df00627e3899412b6a6aba6cae5fc8f5de4c
  callable:
    language: python
    symbol: tileops.ops.reduction.argreduce.ArgmaxFwdOp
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
