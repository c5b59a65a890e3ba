apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: cudnn-9-20-0-48-average-pooling-3d-count-include-pad-false-fp16-tileops
  title: cuDNN 9.20.0.48
  labels:
    project: cudnn
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L876-L929
spec:
  projectRevision:
    version: '9.20.0.48'
  operation:
    specDigest: sha256:ce322a554773b7fb37563129b917422f204084089f7b6331c26b89e0210f2bf9
  callable:
    language: python
    symbol: the backend API's resample operation
  support:
    hardwareArchitectures: []
    dtypes: []
  buildVariants:
  - name: pip
    install:
      kind: pip
      package: nvidia-cudnn-cu13
      version: '9.20.0.48'
  licensing: {}
