apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: pytorch-2-13-0-eager-hardswish-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager)
  labels:
    project: pytorch
    baseline: tileops
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_elementwise_manifest.py#L261-L266
spec:
  projectRevision:
    repository: https://github.com/pytorch/pytorch
    version: '2.13.0'
  operation:
    specDigest: sha256:0996c30af912874271a996b6daf31242f372c52adcc32dd3360157a01bc671d7
  callable:
    language: python
    symbol: torch.nn.functional.hardswish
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
