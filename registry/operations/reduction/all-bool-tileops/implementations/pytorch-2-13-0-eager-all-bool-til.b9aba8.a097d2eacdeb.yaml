apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-eager-all-bool-tileops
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
    specDigest: sha256:6a628934ce285c1763a9c4540f88e209411a2354c24fed45db3a925eb7818bc3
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
