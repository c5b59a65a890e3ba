apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-torch-compile-max-pooling-2d-with-indices-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile)
  labels:
    project: pytorch
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L1023-L1072
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:13c29986c242058aef97a32f5593e3db53dee8695f05d1982c1b74ed6c1e0716
  callable:
    language: python
    symbol: torch.nn.functional.max_pool2d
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
