apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-torch-compile-logsumexp-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_softmax.py#L124-L151
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:6b6eafbb039c8f01518ba251f76523dfa7d899e12a4a35a995bc60f8f429b78c
  callable:
    language: python
    symbol: torch.logsumexp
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
