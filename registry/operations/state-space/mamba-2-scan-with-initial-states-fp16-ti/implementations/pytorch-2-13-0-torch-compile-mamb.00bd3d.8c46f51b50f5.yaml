apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-torch-compile-mamba-2-scan-with-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_mamba2_e2e.py#L163-L250
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:f987cebad9e076c426756c1bdf3524e6f739a45256a0cad19639f479df24b370
  callable:
    language: python
    symbol: the benchmark's reference program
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
