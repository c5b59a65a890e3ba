apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-unfused-reference-rope-forward-llama-3-1-scaling-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_rope.py#L190-L197
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:f8d24a942b35072fd47cd069b6da6ac22d1fd70bfb3012fc658a6f8c8e0045b8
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
