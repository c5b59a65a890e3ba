apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-torch-compile-variance-and-mean-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_reduce.py#L333-L363
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:901a20c004f1980fb1c9014e112c8401544b31d2e0e4622e38aeee74ece5cb4f
  callable:
    language: python
    symbol: torch.var, torch.mean
    interface: torch_compile_inductor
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
