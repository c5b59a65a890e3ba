apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-cublas-gemm-weight-not-transposed-bf16-tileops
  title: PyTorch 2.13.0 (cuBLAS)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_gemm.py#L240-L267
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:eedcea88b9692a97dd0c78fd2ef96d83863d987df8c05b8ecd84faa0da742928
  callable:
    language: python
    symbol: torch.matmul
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
