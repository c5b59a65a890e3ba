apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-torch-compile-convolution-1d-with-bias-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_convolution.py#L304-L313
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:c71119341452396f5f9a6c5014d9a4b70510bbbc3c508c8c97e1bfd621550bcd
  callable:
    language: python
    symbol: torch.nn.functional.conv1d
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
