apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-unfused-reference-adaptive-layernorm-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_ada_layer_norm.py#L22-L43
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:37db6665cf806cded4b450b2a47fd4ff4e96ce2da9d9867034f071c214db203f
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
