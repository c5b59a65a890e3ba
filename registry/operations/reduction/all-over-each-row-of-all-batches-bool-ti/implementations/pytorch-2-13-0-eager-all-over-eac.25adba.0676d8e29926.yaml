apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-eager-all-over-each-row-of-all-batches-bool-tileops
  title: PyTorch 2.13.0 (eager)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_logical_reduce.py#L92-L115
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:acc34699f1f71761a155478e11c44561a0d30041260d9cf171f2e58069b8da0e
  callable:
    language: python
    symbol: torch.all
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
