apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-unfused-reference-mamba-2-scan-with-dt-bias-and-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba2_e2e.py#L163-L250
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:c799d309250915377c559bb4f29af8237bd51011cc68e59fa73fe1bb28d171ae
  callable:
    language: python
    symbol: the benchmark's reference program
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
