apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-eager-count-of-nonzeros-bf16-tileops
  title: PyTorch 2.13.0 (eager)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_logical_reduce.py#L125-L147
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:1b9dfc22a60974114547cb0db1923f3220cc36389765a04a4a07c18a2927b449
  callable:
    language: python
    symbol: torch.count_nonzero
    interface: torch_eager
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: torch
      version: '2.13.0'
  licensing:
    declared: BSD-3-Clause
