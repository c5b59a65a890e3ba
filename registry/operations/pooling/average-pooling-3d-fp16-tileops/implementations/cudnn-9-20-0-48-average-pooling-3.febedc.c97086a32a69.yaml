apiVersion: kernelindex.dev/v1alpha1
kind: ImplementationRevision
metadata:
  name: cudnn-9-20-0-48-average-pooling-3d-fp16-tileops
  title: cuDNN 9.20.0.48
  labels:
    project: cudnn
  sourceRefs:
  - url: https://github.com/tile-ai/TileOPs/blob/52dbc0865316ad4f722cb54631e0d2d0ba3e86c0/benchmarks/ops/bench_pool.py#L876-L929
spec:
  projectRevision:
    version: '9.20.0.48'
  operation:
    specDigest: sha256:e67518d24ca84cb4f6e8902156c1a70c8f9a69a9b36267b61085c988d5b81321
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
